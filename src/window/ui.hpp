#pragma once

#include <functional>
#include <string>

#include "window/window.hpp"

namespace cub {

/// Dear ImGui, attached to a window.
class Ui {
 public:
  explicit Ui(Window& window);
  Ui(const Ui&) = delete;
  Ui& operator=(const Ui&) = delete;
  ~Ui();

  /// Runs `widgets` and draws them over the bound framebuffer.
  template <typename Widgets>
  void draw(Widgets widgets) {
    begin();
    widgets();
    end();
  }

  static bool wantsKeyboard();

 private:
  static void begin();
  static void end();
};

/// A line of text on a dark plate, `large` for the player's eyes.
/// `anchor` runs from 0,0 at the top left to 1,1.
void drawLabel(const std::string& text, glm::vec2 anchor, bool large = false);

/// A box in the middle of a dimmed screen, in the largest type that fits.
void drawDialog(const char* title, bool takesInput, const std::function<void()>& widgets);

}  // namespace cub
