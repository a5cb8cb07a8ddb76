#pragma once

#include "app/controls/keys.hpp"
#include "core/base/diagnostic.hpp"
#include "core/base/files.hpp"

namespace cub {

struct Settings {
  double fov = 66;  ///< Across a 4:3 window.
  double mouseSensitivity = 1;
  double renderScale = 1;
  double volume = 0.8;
  double brightness = 1;
  bool invertMouse = false;
  bool vsync = true;
  bool fullscreen = false;
  bool minimap = true;
  bool antialias = false;
  bool highQuality = true;
  bool autoScale = true;
  Bindings bindings = defaultBindings();

  bool operator==(const Settings&) const = default;
};

struct NumberSetting {
  std::string_view name;
  const char* label;
  double Settings::* field;
  double least;
  double most;
  double step;
};

struct SwitchSetting {
  std::string_view name;
  const char* label;
  bool Settings::* field;
};

constexpr auto kNumberSettings = std::to_array<NumberSetting>({
    {"fov", "Field of view", &Settings::fov, 40, 120, 1},
    {"mouse_sensitivity", "Mouse speed", &Settings::mouseSensitivity, 0.1, 5, 0.05},
    {"volume", "Volume", &Settings::volume, 0, 1, 0.05},
    {"brightness", "Brightness", &Settings::brightness, 0.5, 2, 0.05},
    {"render_scale", "Render scale", &Settings::renderScale, 0.25, 1, 0.05},
});

constexpr auto kSwitchSettings = std::to_array<SwitchSetting>({
    {"invert_mouse", "Invert up and down", &Settings::invertMouse},
    {"vsync", "Vertical sync", &Settings::vsync},
    {"fullscreen", "Full screen", &Settings::fullscreen},
    {"minimap", "Minimap", &Settings::minimap},
    {"antialias", "Smooth edges (slower)", &Settings::antialias},
    {"high_quality", "High quality (slower)", &Settings::highQuality},
    {"auto_scale", "Draw less when slow", &Settings::autoScale},
});

struct LoadedSettings {
  Settings settings;  ///< With the default for whatever could not be read.
  std::vector<Diagnostic> faults;
};

/// settings.toml in the platform's folder for settings.
fs::path settingsFile();

/// A missing file is no fault.
LoadedSettings loadSettings(const fs::path& file);

/// Writes the settings that differ between `before` and `after`, and leaves the rest of the file as
/// it now is. Throws Failure, and leaves all of it, if the file is damaged.
void saveChanges(const fs::path& file, const Settings& before, const Settings& after);
/// The same, for settings in memory.
void applyChanges(Settings& settings, const Settings& before, const Settings& after);

}  // namespace cub
