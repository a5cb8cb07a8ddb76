#pragma once

#include <glm/vec4.hpp>

#include <functional>
#include <string>

#include "app/controls/devices.hpp"

// The look of everything that is drawn over the picture with Dear ImGui.
namespace cub {

constexpr glm::vec4 kGold{0.93, 0.74, 0.33, 1};
constexpr glm::vec4 kParchment{0.95, 0.92, 0.85, 1};
constexpr glm::vec4 kBlood{0.95, 0.24, 0.18, 1};
constexpr glm::vec4 kFaultPlate{0.16, 0.02, 0.04, 0.94};
constexpr float kFontPixels = 13;

/// Loads the fonts and sets the colours, once ImGui has a context.
void chooseStyle(float scale);

glm::vec2 screenSize();
/// The size of a pixel of the player's text: a whole number, larger on a larger screen.
float uiPixel();
std::uint32_t packed(glm::vec4 colour, float opacity = 1);

/// A rectangle whose colour fades away along one axis, from its first corner to its second.
void shade(glm::vec2 from, glm::vec2 to, glm::vec4 colour, int axis);

/// Text with a shadow, `pixel` times the font's least size. `anchor` is the point of the text that
/// lies at `place`, from 0,0 at its top left to 1,1.
void drawText(const std::string& text, glm::vec2 place, glm::vec2 anchor, float pixel,
              glm::vec4 colour);

/// A line of text on a dark plate, `large` for the player's eyes.
/// `anchor` runs from 0,0 at the top left to 1,1.
void drawLabel(const std::string& text, glm::vec2 anchor, bool large = false);

/// A box in the middle of a dimmed screen, in the largest type that fits.
void drawDialog(const std::string& title, bool takesInput, const std::function<void()>& widgets);
/// The same type with no box, its top left corner at a place.
void drawBare(glm::vec2 place, const std::function<void()>& widgets);

/// A cursor moved among `count` places, from the last round to the first.
int movedRound(int index, int move, size_t count);

/// A column of choices for the mouse, keys or pad.
class ChoiceList {
 public:
  struct Item {
    std::string label;
    std::string note;
  };

  /// Returns the one that was taken in this frame.
  std::optional<size_t> draw(const std::vector<Item>& items, const Devices& devices);

 private:
  size_t current_ = 0;
};

}  // namespace cub
