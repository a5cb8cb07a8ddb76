#include "compare/shot.hpp"

#include "game/figures.hpp"
#include "game/fixtures.hpp"
#include "game/game.hpp"
#include "game/quest.hpp"
#include "plan/top_view.hpp"

namespace cub {

View viewOf(const Level& level, const ClearanceField& field, const Shot& shot) {
  View view = shot.eyes;
  view.pose = standOnFloor(level, view.pose);
  view.scene = sceneAjar(level, view.pose.position, shot.doors);
  showEnemies(view.scene, level, view.time);
  showFigures(view.scene, startGame(level), level, 1);
  if (!shot.fromAbove) return view;
  const double scale = shot.zoom.value_or(fittingScale(level, view.size));
  return seenFromAbove(level, field, view, view.size, scale);
}

}  // namespace cub
