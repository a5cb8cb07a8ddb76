#include "game/simulation/push_walls.hpp"

#include <glm/common.hpp>

#include <algorithm>

#include "game/simulation/obstacles.hpp"

namespace cub {
namespace {

bool isOnTrack(glm::ivec2 cell, glm::ivec2 from, const PushWall& wall) {
  const glm::ivec2 end = from + wall.way * wall.cells;
  return glm::clamp(cell, glm::min(from, end), glm::max(from, end)) == cell;
}

/// How many cells a push wall is free to slide.
int roomToSlide(const Game& game, const Level& level, glm::ivec2 from, glm::ivec2 way) {
  const auto isFree = [&](glm::ivec2 cell) {
    const CellType& type = level.typeAt(cell);
    const auto isPortal = [&](glm::ivec2 side) {
      return level.typeAt(cell + side).shape == Shape::Portal;
    };
    return type.isEmpty() && std::ranges::none_of(kNeighbours, isPortal) &&
           type.floor == level.typeAt(from).floor && type.ceiling == level.typeAt(from).ceiling &&
           std::ranges::none_of(game.pushWalls, [&](const auto& other) {
             return isOnTrack(cell, other.first, other.second);
           });
  };
  int cells = 0;
  while (cells < kPushWallTravel && isFree(from + way * (cells + 1))) ++cells;
  return cells;
}

void settle(Game& game, const Level& level, glm::ivec2 from, const PushWall& wall) {
  if (wall.hasArrived()) game.types.setType(from + wall.way * wall.cells, level.cells[from]);
}

void showFaces(Scene& scene, const Level& level, glm::ivec2 from, glm::dvec2 moved) {
  for (int face = 0; face < 4; ++face) {
    const glm::dvec2 gaze = kNeighbours[face];
    scene.add(level, {.centre = centreOf(from) + moved - gaze * (0.5 - kPanelInset),
                      .along = {gaze.y, gaze.x},
                      .bottom = level.typeAt(from).floor,
                      .top = level.typeAt(from).ceiling,
                      .material = level.typeAt(from).faces[face],
                      .glow = level.typeAt(from).glow});
  }
}

}  // namespace

bool isUnpushedWall(const Game& game, const Level& level, glm::ivec2 cell) {
  return level.typeAt(cell).shape == Shape::PushWall && !game.pushWalls.contains(cell);
}

bool pushWall(Game& game, const Level& level, glm::ivec2 from, glm::ivec2 way) {
  const int cells = roomToSlide(game, level, from, way);
  if (cells == 0) return false;
  game.pushWalls[from] = {way, cells};
  game.vacate(level, from);
  return true;
}

bool isInPathOfPushWall(const Game& game, glm::ivec2 cell) {
  return std::ranges::any_of(game.pushWalls, [&](const auto& entry) {
    return !entry.second.hasArrived() && isOnTrack(cell, entry.first, entry.second);
  });
}

bool isUnderPushWall(const Game& game, glm::dvec2 place) {
  return std::ranges::any_of(game.pushWalls, [&](const auto& entry) {
    const auto& [from, wall] = entry;
    const glm::dvec2 apart = glm::abs(wall.corner(from, wall.moved.now) + 0.5 - place);
    return std::max(apart.x, apart.y) <= 0.5;
  });
}

void stepPushWalls(Game& game, const Level& level) {
  for (auto& [from, wall] : game.pushWalls) {
    wall.moved.before = wall.moved.now;
    const Obstacle next = blockAt(wall.corner(from, wall.moved.now + kPushWallStep));
    if (wall.hasArrived() || next.overlap(level, game.player.pose.position) > 1e-6) continue;
    wall.moved.now += kPushWallStep;
    settle(game, level, from, wall);
  }
}

void carryPushWallsOver(Game& game, const Level& level, const Game& earlier) {
  for (const auto& [from, was] : earlier.pushWalls) {
    if (!level.has(Shape::PushWall, from) || !pushWall(game, level, from, was.way)) continue;
    PushWall& wall = game.pushWalls[from];
    wall.cells = std::min(wall.cells, was.cells);
    wall.moved.now = wall.moved.before = std::min<double>(was.moved.now, wall.cells);
    settle(game, level, from, wall);
  }
}

void showPushWalls(Scene& scene, const Game& game, const Level& level, double fraction) {
  for (const auto& [from, wall] : game.pushWalls) {
    if (!wall.hasArrived())
      showFaces(scene, level, from, glm::dvec2(wall.way) * wall.moved.at(fraction));
  }
}

}  // namespace cub
