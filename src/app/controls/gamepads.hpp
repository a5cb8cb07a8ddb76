#pragma once

#include "app/controls/devices.hpp"

// All of these need GLFW running.
namespace cub {

constexpr const char* kGamepadMappingsName = "gamecontrollerdb.txt";

/// Beside the settings.
fs::path gamepadMappingsFile();

/// Teaches GLFW the mappings, in SDL's format, in the file and then in $SDL_GAMECONTROLLERCONFIG.
/// Returns what is wrong with the lines that it leaves out. A missing file is no fault.
std::vector<Diagnostic> addGamepadMappings(const fs::path& file);

/// Sets `pad` from the first gamepad, and `unknownPad`.
void readGamepads(Devices& devices);

}  // namespace cub
