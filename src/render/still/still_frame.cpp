#include "render/still/still_frame.hpp"

#include <glm/common.hpp>

#include <algorithm>

#include "game/simulation/billboards.hpp"
#include "game/simulation/doors.hpp"
#include "game/simulation/game.hpp"
#include "game/simulation/push_walls.hpp"
#include "render/top_view/top_view.hpp"
#include "world/level/cell_walk.hpp"

namespace cub {
namespace {

View fromViewpoint(const Level& level, const DistanceField& field, const StillFrame& frame,
                   View eyes) {
  if (!frame.fromAbove) return eyes;
  const glm::ivec2 size = eyes.size;
  return seenFromAbove(level, field, std::move(eyes), size,
                       frame.zoom.value_or(fittingScale(level, size)));
}

}  // namespace

Scene sceneAjar(const Level& level, glm::dvec2 near, double share) {
  constexpr int kNear = 24;
  if (share == 0) return {};
  Game game;
  const glm::ivec2 first = glm::max(cellOf(near) - kNear, 0);
  const glm::ivec2 last = glm::min(cellOf(near) + kNear, level.cells.size() - 1);
  forEachCell(first, last, [&](glm::ivec2 cell) {
    const Shape shape = level.typeAt(cell).shape;
    if (shape == Shape::Door) game.doors[cell].open.now = share;
    if (shape == Shape::PushWall && std::ranges::any_of(kNeighbours, [&](glm::ivec2 way) {
          return pushWall(game, level, cell, way);
        })) {
      game.pushWalls[cell].moved.now = share * (game.pushWalls[cell].cells - kPushWallStep);
    }
  });
  Scene scene = game.types;
  showDoors(scene, game, level, 1);
  showPushWalls(scene, game, level, 1);
  return scene;
}

View viewOf(const Level& level, const DistanceField& field, const StillFrame& frame) {
  View view = frame.eyes;
  view.pose = standOnFloor(level, view.pose);
  view.scene = sceneAjar(level, view.pose.position, frame.doors);
  addPatrols(view.scene, level, view.time);
  addBillboards(view.scene, startGame(level), level, 1);
  return fromViewpoint(level, field, frame, std::move(view));
}

View viewOf(const Level& level, const DistanceField& field, const StillFrame& frame,
            const Game& game) {
  View view = frame.eyes;
  view.pose = game.player.pose;
  view.time = game.secondsSince(0);
  view.scene = sceneOf(game, level, 1);
  view.flash = flashOf(game, 1);
  return fromViewpoint(level, field, frame, std::move(view));
}

}  // namespace cub
