#pragma once

#include "controls/settings.hpp"
#include "level/level.hpp"

namespace cub {

/// The player's settings, under the flags of this run. A flag holds only until the player changes
/// the same thing.
class Preferences {
 public:
  Preferences(const Settings& settings, std::optional<double> fovFlag, bool fullscreenFlag)
      : settings_(settings),
        kept_(settings),
        atFirst_(settings),
        fovFlag_(fovFlag),
        fullscreenFlag_(fullscreenFlag) {}

  Settings& settings() { return settings_; }
  const Settings& settings() const { return settings_; }
  /// Call it after the settings may have changed.
  void noticeChanges();

  bool isFullscreen() const { return settings_.fullscreen || fullscreenFlag_; }
  void toggleFullscreen();
  double fov(const Level& level, glm::ivec2 size) const;

  /// Saves the settings if they have changed. Throws Failure.
  void keep();

 private:
  Settings settings_;
  Settings kept_;
  Settings atFirst_;
  std::optional<double> fovFlag_;
  bool fullscreenFlag_;
  bool fovChosen_ = false;
};

}  // namespace cub
