#include "game/simulation/use.hpp"

#include "game/simulation/doors.hpp"
#include "game/simulation/line_trace.hpp"
#include "game/simulation/push_walls.hpp"
#include "world/level/cell_walk.hpp"

namespace cub {
namespace {

constexpr double kReach = 1.5 + 1e-9;  // To the edge of the cell, with that edge included.

struct Reached {
  glm::ivec2 cell;
  glm::ivec2 way;  ///< In which the player's gaze entered it.
};

std::optional<Reached> reach(const Game& game, const Level& level) {
  const glm::dvec2 eye = game.player.pose.position;
  const glm::dvec2 ahead = forwardOf(game.player.pose.heading);
  const glm::ivec2 cell = cellOf(eye);
  if (level.typeAt(cell).shape == Shape::Door) {
    // In a doorway, its own door counts only while the player faces the leaf's line.
    const glm::dvec2 along = level.typeAt(cell).panels.front().along;
    if (cross2(centreOf(cell) - eye, along) * cross2(ahead, along) > 0)
      return Reached{cell, {0, 0}};
  }
  const Segment hand =
      traceLine(game, level, {game.player.eye(), {ahead, 0}}, kReach, TraceKind::Hand).back();
  const bool isUsable =
      level.typeAt(hand.cell).shape == Shape::Door || isUnpushedWall(game, level, hand.cell);
  if (!isUsable || hand.way == glm::ivec2(0)) return std::nullopt;
  return Reached{hand.cell, hand.way};
}

}  // namespace

std::optional<glm::ivec2> usableAhead(const Game& game, const Level& level) {
  const std::optional<Reached> reached = reach(game, level);
  return reached ? std::optional(reached->cell) : std::nullopt;
}

void useWhatIsAhead(Game& game, const Level& level) {
  const std::optional<Reached> reached = reach(game, level);
  if (!reached) return;
  if (level.typeAt(reached->cell).shape == Shape::Door) {
    toggleDoor(game, level, reached->cell);
  } else if (pushWall(game, level, reached->cell, reached->way)) {
    game.announceAt(Cue::Secret, level, reached->cell);
  }
}

}  // namespace cub
