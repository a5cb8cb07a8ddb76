#pragma once

#include "app/ui/hud.hpp"
#include "app/ui/player_hud.hpp"
#include "app/ui/summary.hpp"
#include "app/window/live_game.hpp"
#include "app/window/map_view.hpp"

namespace cub {

/// One map being played in the window: its game, and what is shown about it. The level must outlive
/// it, or be replaced with `enter`.
class LevelSession {
 public:
  LevelSession(const Level& level, const Pose& start, std::optional<Viewpoint> viewpoint);

  /// Goes on in an edited version of the level.
  void enter(const Level& edited, const Alignment& edit);
  /// Takes in a frame's controls.
  void control(const Devices& devices, Settings& settings, glm::ivec2 windowSize);
  /// False if it was not open. A board is the game itself, not a map over it.
  bool closeMap();
  void restart();
  /// Lets time pass, and returns what happened. `recording` may be null.
  std::vector<Event> advance(double seconds, Recording* recording);

  /// Fills in the pose, time, scene and flash.
  View eyes(View view, bool shadersUseTime) const;
  /// `showsGear` is false while the picture is more than the player's own view.
  Choice drawWidgets(const View& eyes, const Devices& devices, const Settings& settings,
                     bool showsPlayerHud);

  bool wantsMouse() const { return !isOnBoard() && !summary_; }
  /// Whether its widgets are on the move, even if its picture is not.
  bool isStirring() const;

  LiveGame& game() { return game_; }
  Hud& hud() { return hud_; }
  const MapView& map() const { return map_; }

 private:
  bool isOnBoard() const;
  double pauseBeforeSummary() const;
  void tellMoves();

  const Level* level_;
  LiveGame game_;
  MapView map_;
  Hud hud_;
  std::optional<PlayerHud> playerHud_;
  std::optional<Summary> summary_;
  std::int64_t movesTold_ = 0;
};

}  // namespace cub
