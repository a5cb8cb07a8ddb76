#include "game/simulation/crowd.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>

#include "game/simulation/enemies.hpp"

namespace cub {
namespace {

constexpr double kStiffness = 0.2;
constexpr double kHardestPush = 0.05;
constexpr double kWidest = 0.5;      // So that only those in neighbouring cells can overlap.
constexpr int kMostNeighbours = 12;  // On each row, so that a heap costs no more than a crowd.

struct Disc {
  int cell;  ///< Counted by rows.
  int index;
  glm::dvec2 place;
  double radius;
};

std::vector<Disc> discsByCell(const Game& game, const Level& level) {
  std::vector<Disc> discs;
  for (int index = 0; index < std::ssize(game.enemies); ++index) {
    const Enemy& enemy = game.enemies[index];
    if (!enemy.isAlive() || enemy.state == EnemyState::Waiting) continue;
    const glm::ivec2 cell = cellOf(enemy.feet);
    discs.push_back({cell.y * level.cells.width() + cell.x, index, enemy.feet,
                     std::min(typeOf(enemy, level).radius(), kWidest)});
  }
  std::ranges::sort(discs, {}, [](const Disc& disc) { return std::pair(disc.cell, disc.index); });
  return discs;
}

glm::dvec2 pushOn(const Disc& disc, const Disc& from) {
  const glm::dvec2 apart = disc.place - from.place;
  const double distance = glm::length(apart);
  const double overlap = std::max(disc.radius + from.radius - distance, 0.0);
  return (distance > 1e-9 ? apart / distance : glm::dvec2(1, 0)) * overlap * kStiffness;
}

}  // namespace

std::vector<glm::dvec2> jostlesOf(const Game& game, const Level& level) {
  std::vector<glm::dvec2> pushes(game.enemies.size(), glm::dvec2(0));
  const std::vector<Disc> discs = discsByCell(game, level);
  const auto meet = [&](const Disc& disc, auto other, int lastCell) {
    for (int met = 0; met < kMostNeighbours && other != discs.end() && other->cell <= lastCell;
         ++met, ++other) {
      const glm::dvec2 push = pushOn(disc, *other);
      pushes[disc.index] += push;
      pushes[other->index] -= push;
    }
  };
  // Each meets those after it in its own row, and those in the row below.
  auto below = discs.begin();
  for (auto disc = discs.begin(); disc != discs.end(); ++disc) {
    const int under = disc->cell + level.cells.width();
    while (below != discs.end() && below->cell < under - 1) ++below;
    meet(*disc, disc + 1, disc->cell + 1);
    meet(*disc, below, under + 1);
  }
  for (glm::dvec2& push : pushes) push = glm::clamp(push, -kHardestPush, kHardestPush);
  return pushes;
}

}  // namespace cub
