#pragma once

#include <GLFW/glfw3.h>

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/platform/platform.hpp"

// A key is a GLFW key code, or a mouse button's number after kFirstMouseButton.
namespace cub {

constexpr int kFirstMouseButton = GLFW_KEY_LAST + 1;
constexpr int kKeyCount = kFirstMouseButton + GLFW_MOUSE_BUTTON_LAST + 1;

enum class Action {
  Forward,
  Back,
  Left,
  Right,
  TurnLeft,
  TurnRight,
  Fire,
  Use,
  Jump,
  Crouch,
  Run,
  Map,
  Minimap,
  ZoomIn,
  ZoomOut
};

struct ActionInfo {
  std::string_view name;  ///< In the settings file.
  const char* label;
  std::array<int, 2> keys;  ///< By default. 0 is none.
  int padButton = -1;
};

constexpr auto kActions = std::to_array<ActionInfo>({
    {"forward", "Forward", {GLFW_KEY_W, GLFW_KEY_UP}, GLFW_GAMEPAD_BUTTON_DPAD_UP},
    {"back", "Back", {GLFW_KEY_S, GLFW_KEY_DOWN}, GLFW_GAMEPAD_BUTTON_DPAD_DOWN},
    {"left", "Left", {GLFW_KEY_A}},
    {"right", "Right", {GLFW_KEY_D}},
    {"turn_left", "Turn left", {GLFW_KEY_LEFT}, GLFW_GAMEPAD_BUTTON_DPAD_LEFT},
    {"turn_right", "Turn right", {GLFW_KEY_RIGHT}, GLFW_GAMEPAD_BUTTON_DPAD_RIGHT},
    {"fire", "Fire", {kFirstMouseButton + GLFW_MOUSE_BUTTON_LEFT, GLFW_KEY_Q}},
    {"use", "Open or push", {GLFW_KEY_E, GLFW_KEY_SPACE}, GLFW_GAMEPAD_BUTTON_X},
    {"jump",
     "Jump",
     {GLFW_KEY_F, kFirstMouseButton + GLFW_MOUSE_BUTTON_RIGHT},
     GLFW_GAMEPAD_BUTTON_A},
    {"crouch", "Crouch", {GLFW_KEY_C, GLFW_KEY_LEFT_CONTROL}, GLFW_GAMEPAD_BUTTON_B},
    {"run", "Run", {GLFW_KEY_LEFT_SHIFT}, GLFW_GAMEPAD_BUTTON_LEFT_THUMB},
    {"map", "Map", {GLFW_KEY_TAB, GLFW_KEY_M}, GLFW_GAMEPAD_BUTTON_BACK},
    {"minimap", "Minimap", {GLFW_KEY_N}, GLFW_GAMEPAD_BUTTON_Y},
    {"zoom_in", "Zoom in", {GLFW_KEY_EQUAL, GLFW_KEY_KP_ADD}, GLFW_GAMEPAD_BUTTON_RIGHT_BUMPER},
    {"zoom_out",
     "Zoom out",
     {GLFW_KEY_MINUS, GLFW_KEY_KP_SUBTRACT},
     GLFW_GAMEPAD_BUTTON_LEFT_BUMPER},
});

using Bindings = std::array<std::array<int, 2>, kActions.size()>;

Bindings defaultBindings(platform::System system = platform::kSystem);
/// Gives a key to one slot of an action, and takes it from any other.
void bindKey(Bindings& bindings, size_t action, size_t slot, int key);

/// As the settings file has it: the key's place on a US keyboard. Empty if it cannot be bound.
std::string keyName(int key);
std::optional<int> keyNamed(std::string_view name);
/// As it is printed on this keyboard. It needs GLFW running.
std::string keyLabel(int key);
/// GLFW tells keys by their place, but Escape is wherever the user's layout has put it.
int keyMeant(int key, int scancode);

/// A key with Command, or the Windows key, is the desktop's. On macOS, which keeps the function
/// keys for itself, four such chords stand for ours.
std::optional<int> keyOfChord(int key, platform::System system = platform::kSystem);
/// What to press for one of those four function keys.
std::string functionKeyLabel(int key, platform::System system = platform::kSystem);

}  // namespace cub
