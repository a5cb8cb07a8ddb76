#include "app/window/gamepad_mappings.hpp"

#include <utility>

#include "app/controls/gamepads.hpp"

namespace cub {

GamepadMappings::GamepadMappings(fs::path file, Notices& notices)
    : file_(std::move(file)), notices_(notices) {
  watch_.watch({&file_, 1}, std::chrono::system_clock::now());
  load();
}

void GamepadMappings::update() {
  if (watch_.changed()) load();
}

void GamepadMappings::load() {
  notices_.report("A gamepad mapping cannot be used", addGamepadMappings(file_));
}

}  // namespace cub
