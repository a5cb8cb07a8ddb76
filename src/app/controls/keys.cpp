#include "app/controls/keys.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/text.hpp"

namespace cub {
namespace {

constexpr auto kNamedKeys = std::to_array<std::pair<int, std::string_view>>({
    {GLFW_KEY_SPACE, "Space"},
    {GLFW_KEY_ENTER, "Enter"},
    {GLFW_KEY_TAB, "Tab"},
    {GLFW_KEY_INSERT, "Insert"},
    {GLFW_KEY_DELETE, "Delete"},
    {GLFW_KEY_RIGHT, "Right"},
    {GLFW_KEY_LEFT, "Left"},
    {GLFW_KEY_DOWN, "Down"},
    {GLFW_KEY_UP, "Up"},
    {GLFW_KEY_PAGE_UP, "Page Up"},
    {GLFW_KEY_PAGE_DOWN, "Page Down"},
    {GLFW_KEY_HOME, "Home"},
    {GLFW_KEY_END, "End"},
    {GLFW_KEY_CAPS_LOCK, "Caps Lock"},
    {GLFW_KEY_KP_ADD, "Keypad +"},
    {GLFW_KEY_KP_SUBTRACT, "Keypad -"},
    {GLFW_KEY_KP_ENTER, "Keypad Enter"},
    {GLFW_KEY_LEFT_SHIFT, "Left Shift"},
    {GLFW_KEY_LEFT_CONTROL, "Left Ctrl"},
    {GLFW_KEY_LEFT_ALT, "Left Alt"},
    {GLFW_KEY_RIGHT_SHIFT, "Right Shift"},
    {GLFW_KEY_RIGHT_CONTROL, "Right Ctrl"},
    {GLFW_KEY_RIGHT_ALT, "Right Alt"},
    {kFirstMouseButton, "Left Click"},
    {kFirstMouseButton + 1, "Right Click"},
    {kFirstMouseButton + 2, "Middle Click"},
    {kFirstMouseButton + 3, "Mouse 4"},
    {kFirstMouseButton + 4, "Mouse 5"},
});

struct Chord {
  int key;
  int functionKey;
};

constexpr auto kMacChords = std::to_array<Chord>({{GLFW_KEY_1, GLFW_KEY_F1},
                                                  {GLFW_KEY_2, GLFW_KEY_F2},
                                                  {GLFW_KEY_F, GLFW_KEY_F11},
                                                  {GLFW_KEY_P, GLFW_KEY_F12}});

/// GLFW numbers these as ASCII does. P always pauses.
bool isCharacter(int key) {
  constexpr std::string_view kCharacters = "ABCDEFGHIJKLMNOQRSTUVWXYZ0123456789',-./;=[\\]`";
  return key < 128 && kCharacters.contains(static_cast<char>(key));
}

}  // namespace

Bindings defaultBindings(platform::System system) {
  Bindings bindings{};
  std::ranges::transform(kActions, bindings.begin(), &ActionInfo::keys);
  // With an arrow Control changes the desktop, and with Space the language.
  if (system == platform::System::MacOs) {
    for (auto& keys : bindings) std::ranges::replace(keys, GLFW_KEY_LEFT_CONTROL, 0);
  }
  return bindings;
}

void bindKey(Bindings& bindings, size_t action, size_t slot, int key) {
  for (auto& keys : bindings) std::ranges::replace(keys, key, 0);
  bindings[action][slot] = key;
}

std::string keyName(int key) {
  if (isCharacter(key)) return {static_cast<char>(key)};
  if (key >= GLFW_KEY_KP_0 && key <= GLFW_KEY_KP_9)
    return fmt::format("Keypad {}", key - GLFW_KEY_KP_0);
  const auto named =
      std::ranges::find_if(kNamedKeys, [&](const auto& entry) { return entry.first == key; });
  return std::string(named == kNamedKeys.end() ? "" : named->second);
}

std::optional<int> keyNamed(std::string_view name) {
  for (int key = 0; key < kKeyCount; ++key) {
    if (!name.empty() && upperCase(keyName(key)) == upperCase(name)) return key;
  }
  return std::nullopt;
}

std::string keyLabel(int key) {
  const char* printed = isCharacter(key) ? glfwGetKeyName(key, 0) : nullptr;
  return printed == nullptr ? keyName(key) : upperCase(printed);
}

int keyMeant(int key, int scancode) {
  constexpr std::uint32_t kEscapeKeysym = 0xFF1B;
  constexpr std::uint32_t kCapsLockKeysym = 0xFFE5;
  const std::optional<std::uint32_t> keysym = platform::keysymOf(scancode);
  if (keysym == kEscapeKeysym) return GLFW_KEY_ESCAPE;
  if (!keysym || key != GLFW_KEY_ESCAPE) return key;
  return keysym == kCapsLockKeysym ? GLFW_KEY_CAPS_LOCK : GLFW_KEY_UNKNOWN;
}

std::optional<int> keyOfChord(int key, platform::System system) {
  const auto chord = std::ranges::find(kMacChords, key, &Chord::key);
  if (system != platform::System::MacOs || chord == kMacChords.end()) return std::nullopt;
  return chord->functionKey;
}

std::string functionKeyLabel(int key, platform::System system) {
  const auto chord = std::ranges::find(kMacChords, key, &Chord::functionKey);
  if (system != platform::System::MacOs || chord == kMacChords.end())
    return fmt::format("F{}", key - GLFW_KEY_F1 + 1);
  return fmt::format("Cmd+{}", static_cast<char>(chord->key));
}

}  // namespace cub
