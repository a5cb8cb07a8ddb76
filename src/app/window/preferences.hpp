#pragma once

#include "app/controls/settings.hpp"
#include "app/hot_reload/file_watch.hpp"
#include "app/options/options.hpp"
#include "app/ui/notices.hpp"

namespace cub {

/// The player's settings, kept in step with their file, under the flags of this run. A flag holds
/// only until the player changes the same thing.
class Preferences {
 public:
  Preferences(fs::path file, Notices& notices, const PlayOptions& flags);

  Settings& settings() { return settings_; }
  const Settings& settings() const { return settings_; }
  /// Takes in what has been changed in the file, and says whether it looked. Call it every frame.
  bool update();

  bool isFullscreen() const { return settings_.fullscreen || fullscreenFlag_; }
  void toggleFullscreen();
  double fov(const Level& level, glm::ivec2 size) const;
  Quality quality() const {
    return qualityFlag_.value_or(settings_.highQuality ? Quality::High : Quality::Low);
  }
  double brightness() const { return brightnessFlag_.value_or(settings_.brightness); }

  /// Writes what has been changed here. If it cannot, it tries again after the next change to
  /// either side.
  void save();

 private:
  LoadedSettings load();

  fs::path file_;
  Notices& notices_;
  FileWatch watch_;
  Settings settings_;
  Settings stored_;  ///< As the file last had them.
  Settings tried_;   ///< As they were when last saved, or meant to be.
  Settings atFirst_;
  std::optional<double> fovFlag_;
  std::optional<Quality> qualityFlag_;
  std::optional<double> brightnessFlag_;
  bool fullscreenFlag_;
  bool fovChosen_ = false;
};

}  // namespace cub
