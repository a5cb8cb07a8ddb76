#include "window/preferences.hpp"

#include <utility>

#include "view/view.hpp"

namespace cub {

void Preferences::noticeChanges() {
  if (settings_.fov != atFirst_.fov) fovChosen_ = true;
  if (settings_.fullscreen != atFirst_.fullscreen) fullscreenFlag_ = false;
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

void Preferences::keep() {
  if (std::exchange(kept_, settings_) != settings_) saveSettings(settingsFile(), settings_);
}

}  // namespace cub
