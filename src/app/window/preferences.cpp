#include "app/window/preferences.hpp"

#include <utility>

#include "render/view/view.hpp"

namespace cub {
namespace {

constexpr const char* kSettingsTrouble = "Settings cannot be saved";

}  // namespace

Preferences::Preferences(fs::path file, Notices& notices, const PlayOptions& flags)
    : file_(std::move(file)),
      notices_(notices),
      fovFlag_(flags.fov),
      qualityFlag_(flags.quality),
      brightnessFlag_(flags.brightness),
      fullscreenFlag_(flags.fullscreen) {
  watch_.watch({&file_, 1}, std::chrono::system_clock::now());
  settings_ = stored_ = tried_ = atFirst_ = load().settings;
}

LoadedSettings Preferences::load() {
  LoadedSettings loaded = loadSettings(file_);
  notices_.report(kSettingsTrouble, loaded.faults);
  return loaded;
}

bool Preferences::update() {
  const bool changed = watch_.changed();
  // A slip in the file does not send the game back to the defaults.
  if (const auto loaded = changed ? std::optional(load()) : std::nullopt;
      loaded && loaded->faults.empty()) {
    applyChanges(settings_, stored_, loaded->settings);
    stored_ = tried_ = loaded->settings;
  }
  if (settings_.fov != atFirst_.fov) fovChosen_ = true;
  if (settings_.fullscreen != atFirst_.fullscreen) fullscreenFlag_ = false;
  if (settings_.highQuality != atFirst_.highQuality) qualityFlag_.reset();
  if (settings_.brightness != atFirst_.brightness) brightnessFlag_.reset();
  return changed;
}

void Preferences::toggleFullscreen() {
  settings_.fullscreen = !isFullscreen();
  fullscreenFlag_ = false;
}

/// A flag comes first, then the level's own angle, until the player chooses one in the menu.
double Preferences::fov(const Level& level, glm::ivec2 size) const {
  const double chosen = widenedFov(settings_.fov, size);
  return fovChosen_ ? chosen : fovFlag_.value_or(level.fov.value_or(chosen));
}

void Preferences::save() {
  if (std::exchange(tried_, settings_) == settings_) return;
  if (notices_.attempt(kSettingsTrouble, [&] { saveChanges(file_, stored_, settings_); }))
    stored_ = settings_;
}

}  // namespace cub
