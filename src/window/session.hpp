#pragma once

#include "window/dev_panel.hpp"
#include "window/hud.hpp"
#include "window/live_game.hpp"
#include "window/map_view.hpp"
#include "window/pause_menu.hpp"
#include "window/play.hpp"
#include "window/presenter.hpp"
#include "window/scale_governor.hpp"
#include "window/ui.hpp"

namespace cub {

/// The loop of one run of the window: take input, reload, step, draw.
class Session {
 public:
  Session(const PlayOptions& options, Window& window, Workbench& workbench, const Pose& start,
          const LoadedSettings& settings);

  void run();

 private:
  bool isOnBoard() const;
  void advance(double seconds);
  void takeCommands();
  void setPaused(bool paused);
  void applySettings();
  void keepSettings();
  void reload();
  void finishRecording();
  void screenshot();
  double fov(glm::ivec2 size) const;
  View eyes() const;
  bool drawIfStale();
  bool drawPicture(const View& eyes, double scale, std::vector<Diagnostic>& faults);
  void drawWidgets(const View& eyes, std::span<const Diagnostic> faults, bool drawn);

  PlayOptions options_;
  Window& window_;
  Workbench& workbench_;
  Ui ui_;
  Presenter presenter_;
  DevPanel panel_;
  PauseMenu menu_;
  MapView map_;
  Hud hud_;
  ScaleGovernor governor_;
  LiveGame game_;
  Settings settings_;
  Settings appliedSettings_;
  Settings keptSettings_;
  View shown_;
  int framesDue_ = 1;
  bool fovChosen_ = false;
  bool paused_ = false;
  bool quitting_ = false;
};

}  // namespace cub
