#pragma once

#include "audio/speaker.hpp"
#include "overlay/menu.hpp"
#include "window/play.hpp"
#include "window/preferences.hpp"
#include "window/scoreboard.hpp"
#include "window/screen.hpp"
#include "window/visit.hpp"

namespace cub {

/// The loop of one run of the window: take input, reload, step, draw, and go from map to map.
class Session {
 public:
  Session(const PlayOptions& options, Window& window, Workbench& workbench, const Pose& start,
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
  Workbench& workbench_;
  Notices notices_;
  Preferences preferences_;
  Scoreboard scoreboard_;
  std::optional<Recording> recording_;
  Screen screen_;
  Speaker speaker_;
  Visit visit_;
  std::optional<Menu> menu_;
  std::vector<Diagnostic> refusal_;  ///< Of the last map that was asked for.
  Stopwatch frame_;
  bool recordingFailed_ = false;
  bool quitting_ = false;
};

}  // namespace cub
