#pragma once

#include <glm/vec2.hpp>

#include <algorithm>
#include <bitset>

#include "app/controls/settings.hpp"
#include "game/simulation/input.hpp"

namespace cub {

/// The keyboard, mouse and gamepad during one frame.
struct Devices {
  std::bitset<kKeyCount> held;
  std::vector<int> presses;  ///< Since the last frame, in order, even if let go again.
  std::vector<int> repeats;  ///< Of held keys, as the system makes them.
  glm::dvec2 mouse{0};       ///< Motion while the cursor was captured.
  double wheel = 0;
  std::string dropped;  ///< A file let go over the window.
  GLFWgamepadstate pad{};
  GLFWgamepadstate lastPad{};
  std::string unknownPad;  ///< The GUID of a joystick with no mapping, unless another has one.

  bool pressed(int key) const { return std::ranges::contains(presses, key); }
  /// How far the keys and pad move a menu's cursor, right and down, and whether they take its item.
  glm::ivec2 menuMove() const;
  bool menuTakes() const;
  bool padPressed(int button) const {
    return button >= 0 && pad.buttons[button] > lastPad.buttons[button];
  }
};

/// What the devices mean under the player's settings.
class Controls {
 public:
  Controls(const Devices& devices, const Settings& settings)
      : devices_(devices), settings_(settings) {}

  bool isHeld(Action action) const;
  bool wasPressed(Action action) const;

  /// For each step of this frame: all that is held down.
  Input held() const;
  /// On a board: the ways that were tapped this frame, in order, and the one that is held.
  std::vector<glm::ivec2> hopsTapped() const;
  glm::ivec2 hopHeld() const;
  /// The mouse's turn and look for this frame as a whole, in degrees.
  glm::dvec2 mouseLook() const;

 private:
  const Devices& devices_;
  const Settings& settings_;
};

}  // namespace cub
