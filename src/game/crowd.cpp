#include "game/crowd.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>

namespace cub {
namespace {

constexpr double kStiffness = 0.2;
constexpr double kHardestPush = 0.05;
constexpr double kWidest = 0.5;      // So that only those in neighbouring cells can overlap.
constexpr int kMostNeighbours = 12;  // On each row, so that a heap costs no more than a crowd.

struct Body {
  int cell;  ///< Counted by rows.
  int index;
  glm::dvec2 place;
  double radius;
};

std::vector<Body> bodiesByCell(const Game& game, const Level& level) {
  std::vector<Body> bodies;
  for (int index = 0; index < std::ssize(game.creatures); ++index) {
    const Creature& creature = game.creatures[index];
    if (!creature.isAlive() || creature.doing == Doing::Waiting) continue;
    const glm::ivec2 cell = cellOf(creature.feet);
    bodies.push_back({cell.y * level.cells.width() + cell.x, index, creature.feet,
                      std::min(level.breeds()[creature.breed].radius(), kWidest)});
  }
  std::ranges::sort(bodies, {}, [](const Body& body) { return std::pair(body.cell, body.index); });
  return bodies;
}

glm::dvec2 pushOn(const Body& body, const Body& from) {
  const glm::dvec2 apart = body.place - from.place;
  const double distance = glm::length(apart);
  const double overlap = std::max(body.radius + from.radius - distance, 0.0);
  return (distance > 1e-9 ? apart / distance : glm::dvec2(1, 0)) * overlap * kStiffness;
}

}  // namespace

std::vector<glm::dvec2> jostlesOf(const Game& game, const Level& level) {
  std::vector<glm::dvec2> pushes(game.creatures.size(), glm::dvec2(0));
  const std::vector<Body> bodies = bodiesByCell(game, level);
  const auto meet = [&](const Body& body, auto other, int lastCell) {
    for (int met = 0; met < kMostNeighbours && other != bodies.end() && other->cell <= lastCell;
         ++met, ++other) {
      const glm::dvec2 push = pushOn(body, *other);
      pushes[body.index] += push;
      pushes[other->index] -= push;
    }
  };
  // Each meets those after it in its own row, and those in the row below.
  auto below = bodies.begin();
  for (auto body = bodies.begin(); body != bodies.end(); ++body) {
    const int under = body->cell + level.cells.width();
    while (below != bodies.end() && below->cell < under - 1) ++below;
    meet(*body, body + 1, body->cell + 1);
    meet(*body, below, under + 1);
  }
  for (glm::dvec2& push : pushes) push = glm::clamp(push, -kHardestPush, kHardestPush);
  return pushes;
}

}  // namespace cub
