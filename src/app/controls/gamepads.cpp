#include "app/controls/gamepads.hpp"

#include <algorithm>
#include <cstdlib>

#include "core/base/text.hpp"
#include "core/config/toml_file.hpp"

namespace cub {
namespace {

constexpr size_t kGuidLength = 32;

/// Returns what is wrong with it, if anything.
std::optional<std::string> addMapping(std::string mapping) {
  const std::vector<std::string_view> fields = split(mapping, ',');
  // SDL's names for kinds of driver, which GLFW has no use for.
  if (fields[0] == "xinput" || fields[0] == "hidapi" || fields[0] == "default") return std::nullopt;
  const auto isHex = [](char c) { return std::isxdigit(static_cast<unsigned char>(c)) != 0; };
  if (fields[0].size() != kGuidLength || !std::ranges::all_of(fields[0], isHex))
    return "a mapping starts with a GUID of 32 hex digits";
  if (fields.size() < 3 || !mapping.contains(':')) return "this mapping names no buttons";
  // After the bus, USB or Bluetooth, SDL now puts a checksum of the name where GLFW has zeros.
  if (mapping.starts_with("0300") || mapping.starts_with("0500")) mapping.replace(4, 4, "0000");
  glfwGetError(nullptr);
  glfwUpdateGamepadMappings(mapping.c_str());
  const char* description = nullptr;
  if (glfwGetError(&description) == GLFW_NO_ERROR) return std::nullopt;
  return description == nullptr ? "GLFW refuses this mapping" : description;
}

void addMappings(const std::string& source, std::string_view text,
                 std::vector<Diagnostic>& faults) {
  LineReader lines(text);
  while (const auto line = lines.next()) {
    const std::string_view mapping = trimmed(line->text);
    if (mapping.empty() || mapping.starts_with('#')) continue;
    if (const auto fault = addMapping(std::string(mapping))) {
      faults.push_back({"gamepad-mapping", *fault,
                        "write one mapping on each line, as GUID,name,a:b0,b:b1,leftx:a0,...",
                        placeOfColumn(source, *line, 0)});
    }
  }
}

}  // namespace

fs::path gamepadMappingsFile() {
  return configFile(kGamepadMappingsName);
}

std::vector<Diagnostic> addGamepadMappings(const fs::path& file) {
  constexpr const char* kVariable = "SDL_GAMECONTROLLERCONFIG";
  std::vector<Diagnostic> faults;
  try {
    if (std::error_code ignored; fs::exists(file, ignored)) {
      const std::string text = readFile(file);
      checkIsText(file.string(), text);
      addMappings(file.string(), text, faults);
    }
  } catch (const Failure& failure) {
    faults = failure.faults();
  }
  if (const char* text = std::getenv(kVariable)) addMappings(kVariable, text, faults);
  return faults;
}

void readGamepads(Devices& devices) {
  devices.unknownPad.clear();
  for (int pad = GLFW_JOYSTICK_1; pad <= GLFW_JOYSTICK_LAST; ++pad) {
    if (glfwGetGamepadState(pad, &devices.pad)) return devices.unknownPad.clear();
    if (const char* guid = glfwGetJoystickGUID(pad)) devices.unknownPad = guid;
  }
}

}  // namespace cub
