#include "game/fixtures.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>

#include "game/creatures.hpp"
#include "game/flight.hpp"
#include "game/vitals.hpp"
#include "level/cell_walk.hpp"

namespace cub {
namespace {

constexpr double kReach = 1.5 + 1e-9;   // To the edge of the cell, with that edge included.
constexpr double kDoorStep = 1.0 / 32;  // Powers of two add up without rounding.
constexpr double kSecretStep = 1.0 / 64;
constexpr int kSecretCells = 2;

struct Reached {
  glm::ivec2 cell;
  glm::ivec2 way;  ///< In which the player's gaze entered it.
};

std::optional<Reached> reach(const Game& game, const Level& level) {
  const glm::dvec2 eye = game.pose.position;
  const glm::dvec2 ahead = forwardOf(game.pose.heading);
  const glm::ivec2 cell = cellOf(eye);
  if (level.typeAt(cell).shape == Shape::Door) {
    // In a doorway, its own door counts only while the player faces the leaf's line.
    const glm::dvec2 along = level.typeAt(cell).panels.front().along;
    if (cross2(centreOf(cell) - eye, along) * cross2(ahead, along) > 0)
      return Reached{cell, {0, 0}};
  }
  const Leg hand = fly(game, level, {game.eye(), {ahead, 0}}, kReach, Flyer::Hand).back();
  const bool isUsable =
      level.typeAt(hand.cell).shape == Shape::Door || isUnpushedSecret(game, level, hand.cell);
  if (!isUsable || hand.way == glm::ivec2(0)) return std::nullopt;
  return Reached{hand.cell, hand.way};
}

bool isOnTrack(glm::ivec2 cell, glm::ivec2 from, const Secret& secret) {
  const glm::ivec2 end = from + secret.way * secret.cells;
  return glm::clamp(cell, glm::min(from, end), glm::max(from, end)) == cell;
}

/// How many cells a secret wall is free to slide.
int roomToSlide(const Game& game, const Level& level, glm::ivec2 from, glm::ivec2 way) {
  const auto isFree = [&](glm::ivec2 cell) {
    const CellType& type = level.typeAt(cell);
    const auto isPortal = [&](glm::ivec2 side) {
      return level.typeAt(cell + side).shape == Shape::Portal;
    };
    return type.isEmpty() && std::ranges::none_of(kNeighbours, isPortal) &&
           type.floor == level.typeAt(from).floor && type.ceiling == level.typeAt(from).ceiling &&
           std::ranges::none_of(game.secrets, [&](const auto& other) {
             return isOnTrack(cell, other.first, other.second);
           });
  };
  int cells = 0;
  while (cells < kSecretCells && isFree(from + way * (cells + 1))) ++cells;
  return cells;
}

void settle(Game& game, const Level& level, glm::ivec2 from, const Secret& secret) {
  if (secret.hasArrived()) game.types.setType(from + secret.way * secret.cells, level.cells[from]);
}

/// Returns false if the wall has no room to move.
bool push(Game& game, const Level& level, glm::ivec2 from, glm::ivec2 way) {
  const int cells = roomToSlide(game, level, from, way);
  if (cells == 0) return false;
  game.secrets[from] = {way, cells};
  game.vacate(level, from);
  return true;
}

void announce(Cue cue, Game& game, const Level& level, glm::ivec2 cell) {
  game.events.push_back({cue, glm::dvec3(centreOf(cell), level.typeAt(cell).floor + 0.5)});
}

void stepDoor(Door& door, Game& game, const Level& level, glm::ivec2 cell) {
  const bool inTheWay =
      leafOf(level, cell, 0).overlap(level, game.pose.position) > 1e-6 || hasCreatureIn(game, cell);
  const double shutsAfter = level.typeAt(cell).shutsAfter;
  door.stepsOpen = door.open.now < 1 || inTheWay || shutsAfter == 0 ? 0 : door.stepsOpen + 1;
  if (door.stepsOpen > shutsAfter * kStepsPerSecond) door.opening = false;
  if (inTheWay) door.opening = true;
  if (door.opening ? door.open.now <= door.open.before && door.open.now < 1
                   : door.open.now >= door.open.before && door.open.now > 0)
    announce(door.opening ? Cue::DoorOpen : Cue::DoorShut, game, level, cell);
  door.open = {std::clamp(door.open.now + (door.opening ? kDoorStep : -kDoorStep), 0.0, 1.0),
               door.open.now};
}

void showSecret(Scene& scene, const Level& level, glm::ivec2 from, glm::dvec2 moved) {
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

std::optional<glm::ivec2> fixtureAhead(const Game& game, const Level& level) {
  const std::optional<Reached> reached = reach(game, level);
  return reached ? std::optional(reached->cell) : std::nullopt;
}

void useFixture(Game& game, const Level& level) {
  const std::optional<Reached> reached = reach(game, level);
  if (!reached) return;
  if (level.typeAt(reached->cell).shape == Shape::Secret) {
    if (push(game, level, reached->cell, reached->way))
      announce(Cue::Secret, game, level, reached->cell);
  } else if (!hasKey(game, level, level.typeAt(reached->cell).effect.key)) {
    announce(Cue::Locked, game, level, reached->cell);
  } else if (const auto [door, wasShut] = game.doors.try_emplace(reached->cell); !wasShut) {
    door->second.opening = !door->second.opening;
  }
}

bool isUnpushedSecret(const Game& game, const Level& level, glm::ivec2 cell) {
  return level.typeAt(cell).shape == Shape::Secret && !game.secrets.contains(cell);
}

void holdOpen(Game& game, glm::ivec2 cell) {
  Door& door = game.doors[cell];
  door.opening = true;
  door.stepsOpen = 0;
}

bool isSweptBySecret(const Game& game, glm::ivec2 cell) {
  return std::ranges::any_of(game.secrets, [&](const auto& entry) {
    return !entry.second.hasArrived() && isOnTrack(cell, entry.first, entry.second);
  });
}

bool isUnderSecret(const Game& game, glm::dvec2 place) {
  return std::ranges::any_of(game.secrets, [&](const auto& entry) {
    const auto& [from, secret] = entry;
    const glm::dvec2 apart =
        glm::abs(centreOf(from) + glm::dvec2(secret.way) * secret.moved.now - place);
    return std::max(apart.x, apart.y) <= 0.5;
  });
}

void stepFixtures(Game& game, const Level& level) {
  for (auto& [cell, door] : game.doors) stepDoor(door, game, level, cell);
  std::erase_if(game.doors, [](const auto& door) { return door.second.open == Travel{}; });
  for (auto& [from, secret] : game.secrets) {
    secret.moved.before = secret.moved.now;
    const glm::dvec2 next =
        glm::dvec2(from) + glm::dvec2(secret.way) * (secret.moved.now + kSecretStep);
    if (secret.hasArrived() || blockAt(next).overlap(level, game.pose.position) > 1e-6) continue;
    secret.moved.now += kSecretStep;
    settle(game, level, from, secret);
  }
}

void carryFixturesOver(Game& game, const Level& level, const Game& earlier) {
  const auto isStill = [&](glm::ivec2 cell, Shape shape) {
    return level.cells.contains(cell) && level.typeAt(cell).shape == shape;
  };
  for (const auto& door : earlier.doors) {
    if (isStill(door.first, Shape::Door) &&
        hasKey(game, level, level.typeAt(door.first).effect.key))
      game.doors.insert(door);
  }
  for (const auto& [from, was] : earlier.secrets) {
    if (!isStill(from, Shape::Secret) || !push(game, level, from, was.way)) continue;
    Secret& secret = game.secrets[from];
    secret.cells = std::min(secret.cells, was.cells);
    secret.moved.now = secret.moved.before = std::min<double>(was.moved.now, secret.cells);
    settle(game, level, from, secret);
  }
}

void showFixtures(Scene& scene, const Game& game, const Level& level, double fraction) {
  for (const auto& [cell, door] : game.doors) {
    Panel leaf = level.typeAt(cell).panels.front();
    const double open = std::round(door.open.at(fraction) * kLeafSteps) / kLeafSteps;
    leaf.centre += leaf.along * open;
    scene.setType(cell, level.typeAt(cell).vacated);
    if (open < 1) scene.addToCell(level, cell, leaf);
  }
  for (const auto& [from, secret] : game.secrets) {
    if (!secret.hasArrived())
      showSecret(scene, level, from, glm::dvec2(secret.way) * secret.moved.at(fraction));
  }
}

Scene sceneAjar(const Level& level, glm::dvec2 near, double share) {
  constexpr int kNear = 24;
  if (share == 0) return {};
  Game game;
  const glm::ivec2 first = glm::max(cellOf(near) - kNear, 0);
  const glm::ivec2 last = glm::min(cellOf(near) + kNear, level.cells.size() - 1);
  forEachCell(first, last, [&](glm::ivec2 cell) {
    const Shape shape = level.typeAt(cell).shape;
    if (shape == Shape::Door) game.doors[cell].open.now = share;
    if (shape == Shape::Secret && std::ranges::any_of(kNeighbours, [&](glm::ivec2 way) {
          return push(game, level, cell, way);
        })) {
      game.secrets[cell].moved.now = share * (game.secrets[cell].cells - kSecretStep);
    }
  });
  Scene scene = game.types;
  showFixtures(scene, game, level, 1);
  return scene;
}

}  // namespace cub
