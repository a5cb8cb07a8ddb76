#pragma once

#include "app/window/window.hpp"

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

  /// Whether a text field is being typed in.
  static bool wantsKeyboard();
  /// Leaves that field, keeping its text, or else closes the top popup. False if there is neither.
  static bool closeInnermost();

 private:
  static void begin();
  static void end();
};

}  // namespace cub
