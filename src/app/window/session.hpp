#pragma once

#include "app/audio/speaker.hpp"
#include "app/ui/menu.hpp"
#include "app/window/gamepad_mappings.hpp"
#include "app/window/level_session.hpp"
#include "app/window/play.hpp"
#include "app/window/preferences.hpp"
#include "app/window/scoreboard.hpp"
#include "app/window/screen.hpp"

namespace cub {

/// The loop of one run of the window: take input, reload, step, draw, and go from map to map.
class Session {
 public:
  Session(const PlayOptions& options, Window& window, HotReloader& reloader, const Pose& start,
          std::optional<Recording> recording);

  /// Returns false if the recording could not be written.
  bool run();

 private:
  bool isOnTitle() const { return menu_ && menu_->isTitle(); }
  bool isPaused() const;
  void takeCommands();
  void escape();
  void togglePause();
  void applySettings();
  void reload();
  void advance(double seconds);
  View eyes() const;
  bool draw();

  void obey(const Choice& choice);
  void open(const std::string& file, const std::function<LoadResult()>& load);
  void greet();

  Pose playersPose();
  void finishRecording(const Pose& end);
  void screenshot();

  const PlayOptions& options_;
  Window& window_;
  HotReloader& reloader_;
  Notices notices_;
  Preferences preferences_;
  Scoreboard scoreboard_;
  GamepadMappings gamepadMappings_;
  std::optional<Recording> recording_;
  Screen screen_;
  Speaker speaker_;
  LevelSession levelSession_;
  std::optional<Menu> menu_;
  std::vector<Diagnostic> refusal_;  ///< Of the last map that was asked for.
  Stopwatch frame_;
  bool recordingFailed_ = false;
  bool quitting_ = false;
};

}  // namespace cub
