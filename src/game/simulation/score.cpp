#include "game/simulation/score.hpp"

#include <algorithm>

namespace cub {

Score scoreOf(const Game& game, const Level& level) {
  const auto isTreasure = [&](glm::ivec2 cell) { return level.typeAt(cell).effect.isTreasure(); };
  return {static_cast<double>(game.steps) / kStepsPerSecond,
          static_cast<int>(std::ssize(game.enemies) -
                           std::ranges::count_if(game.enemies, &Enemy::isAlive)),
          static_cast<int>(std::ranges::count_if(game.collection, isTreasure)),
          static_cast<int>(game.pushWalls.size())};
}

std::string nextMap(const Game& game, const Level& level) {
  if (game.ending != Ending::Won) return {};
  return game.types.typeAt(level, cellOf(game.player.pose.position)).effect.next;
}

}  // namespace cub
