#include "game/simulation/exits.hpp"

#include <algorithm>

#include "game/simulation/enemies.hpp"

namespace cub {

bool barsTheWay(const Level& level, const CellType& type) {
  return type.shape == Shape::ShutExit && level.rules.shutExitsAreSolid;
}

void openExits(Game& game, const Level& level) {
  const GameRules& rules = level.rules;
  const auto guards = [&](const Enemy& enemy) {
    return enemy.isAlive() && typeOf(enemy, level).guardsExits;
  };
  if (rules.shutExits.empty() ||
      game.types.typeAt(level, rules.shutExits[0]).shape != Shape::ShutExit ||
      std::ssize(game.collection) < rules.itemsToLeave || std::ranges::any_of(game.enemies, guards))
    return;
  for (const glm::ivec2 exit : rules.shutExits) game.vacate(level, exit);
  game.events.push_back({Cue::Gate});
}

bool isAtExit(const Game& game, const Level& level) {
  return game.types.typeAt(level, cellOf(game.player.pose.position)).shape == Shape::Exit;
}

}  // namespace cub
