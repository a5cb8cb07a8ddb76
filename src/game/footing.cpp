#include "game/footing.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>

#include "game/collision.hpp"
#include "game/fixtures.hpp"
#include "level/cell_walk.hpp"

namespace cub {
namespace {

constexpr double kLeastHeadroom = 0.75;
constexpr double kWidestBody = 0.42;  // Against walls, so that the largest fit a corridor.
constexpr int kStepsBetweenScents = 30;
constexpr double kClimbSpeed = 3;

/// Where a step into a cell ends, which a portal may put far away.
std::optional<glm::ivec2> entered(const Game& game, const Level& level, glm::ivec2 cell,
                                  double floor) {
  if (const CellType& type = level.typeAt(cell); type.shape == Shape::Portal) {
    cell = type.portal.exit;
    floor += type.portal.rise;
  }
  return isFooting(game, level, cell, floor) ? std::optional(cell) : std::nullopt;
}

std::optional<glm::ivec2> stepFrom(const Game& game, const Level& level, glm::ivec2 cell,
                                   glm::ivec2 way) {
  return entered(game, level, cell + way, level.typeAt(cell).floor);
}

/// Whether a body fits at a place. It pushes at any door that it touches.
bool fitsAt(const Creature& creature, Game& game, const Level& level, glm::dvec2 place,
            double radius) {
  const CellType& here = level.typeAt(cellOf(creature.feet));
  // One that starts under too low a roof is not held there by it.
  const double stature = std::min(level.breeds()[creature.breed].size, here.ceiling - here.floor);
  bool fits = true;
  forEachCell(cellOf(place - radius), cellOf(place + radius), [&](glm::ivec2 cell) {
    const CellType& type = level.typeAt(cell);
    const std::optional<glm::ivec2> reached = entered(game, level, cell, here.floor);
    if (!reached || type.ceiling - type.floor < stature) {
      fits = false;
    } else if (level.typeAt(*reached).shape == Shape::Door) {
      if (creature.doing != Doing::Waiting) holdOpen(game, *reached);
      const auto door = game.doors.find(*reached);
      fits = fits && door != game.doors.end() && door->second.open.now >= kPassableOpening;
    }
  });
  return fits;
}

void crossPortal(Creature& creature, const Level& level) {
  const glm::ivec2 cell = cellOf(creature.feet);
  if (level.typeAt(cell).shape != Shape::Portal) return;
  const Portal& portal = level.typeAt(cell).portal;
  creature.feet = {portal.landing(cell, creature.feet), creature.feet.z + portal.rise};
  creature.before = creature.feet;
  creature.facing = portal.turned(creature.facing);
}

}  // namespace

bool isFooting(const Game& game, const Level& level, glm::ivec2 cell, double floor) {
  const CellType& type = game.types.typeAt(level, cell);
  if (type.isBlock() || type.shape == Shape::Pane || type.shape == Shape::ShutExit ||
      type.solidRadius > 0 || type.effect.harm > 0)
    return false;
  if (type.shape == Shape::Door && !type.effect.key.empty() && !game.doors.contains(cell))
    return false;
  return std::abs(type.floor - floor) <= kHighestStep &&
         type.ceiling - type.floor >= kLeastHeadroom && !isSweptBySecret(game, cell);
}

void stepScent(Game& game, const Level& level) {
  auto& [strength, cells] = game.scent;
  const glm::ivec2 player = cellOf(game.pose.position);
  if (cells.empty()) {
    strength = Grid<std::uint8_t>(level.cells.size());
  } else if (cells[0] == player && game.steps % kStepsBetweenScents != 0) {
    return;
  }
  for (const glm::ivec2 cell : cells) strength[cell] = 0;
  cells = {player};
  strength[player] = kStrongestScent;
  for (size_t done = 0; done < cells.size() && strength[cells[done]] > 1; ++done) {
    const glm::ivec2 cell = cells[done];
    for (const glm::ivec2 way : kNeighbours) {
      if (strength[cell + way] != 0) continue;
      const std::optional<glm::ivec2> next = stepFrom(game, level, cell, way);
      if (!next || strength[*next] != 0) continue;
      strength[*next] = strength[cell] - 1;
      cells.push_back(*next);
    }
  }
}

std::optional<glm::dvec2> followScent(const Game& game, const Level& level, glm::ivec2 cell) {
  const Grid<std::uint8_t>& strength = game.scent.strength;
  const auto leadsOn = [&](glm::ivec2 from, glm::ivec2 way) {
    const std::optional<glm::ivec2> next = stepFrom(game, level, from, way);
    return next && strength[*next] > strength[from];
  };
  std::optional<glm::ivec2> first;
  for (const glm::ivec2 way : kNeighbours) {
    if (!leadsOn(cell, way)) continue;
    // Two ways that both lead on, to the same open corner, make a diagonal.
    if (first && strength[cell + *first] != 0 && strength[cell + way] != 0 &&
        strength[cell + *first + way] > strength[cell] + 1 && leadsOn(cell + way, *first) &&
        leadsOn(cell + *first, way))
      return centreOf(cell + *first + way);
    if (!first) first = way;
  }
  return first ? std::optional(centreOf(cell + *first)) : std::nullopt;
}

void walk(Creature& creature, Game& game, const Level& level, glm::dvec2 motion) {
  const double radius = level.breeds()[creature.breed].radius();
  const double body = std::min(radius, kWidestBody);
  // Caught astride something, it may go anywhere that its middle can.
  const double width = fitsAt(creature, game, level, creature.feet, body) ? body : 0;
  const auto toPlayer = [&](glm::dvec2 from) { return glm::distance(from, game.pose.position); };
  for (int axis = 0; axis < 2; ++axis) {
    glm::dvec2 next = creature.feet;
    next[axis] += motion[axis];
    const bool bumps =
        toPlayer(next) < std::min(toPlayer(creature.feet), radius + level.playerRadius + 0.01);
    if (motion[axis] == 0 || bumps || !fitsAt(creature, game, level, next, width)) continue;
    creature.feet[axis] = next[axis];
    crossPortal(creature, level);
  }
  const double pace = kClimbSpeed * kStepSeconds;
  creature.feet.z = std::clamp(level.typeAt(cellOf(creature.feet)).floor, creature.feet.z - pace,
                               creature.feet.z + pace);
}

}  // namespace cub
