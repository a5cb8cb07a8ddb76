#pragma once

#include "game/simulation/game.hpp"
#include "verify/reference/renderer.hpp"
#include "world/formats/load.hpp"

namespace cub {

/// Whatever loads must be safe to walk in and to draw, and whatever does not, safe to print.
inline void loadAndPlay(const std::string& file, std::string_view bytes, Rules rules) {
  const LoadResult loaded = parseLevel(file, bytes, {rules});
  for (const Diagnostic& fault : loaded.faults) {
    if (describe(fault).contains('\x1b')) std::abort();
  }
  if (!loaded.level) return;
  const Level& level = *loaded.level;
  Game game = startGame(level);
  for (int i = 0; i < 200; ++i)
    step(game, level, {.forward = 1, .turn = 1, .use = i % 9 == 0, .fire = true});
  const reference::Renderer renderer(
      level, {game.player.pose, {16, 2}, 170, Look::Classic, 1, sceneOf(game, level, 1)});
  for (int x = 0; x < 16; ++x) renderer.sample({x, 1});
}

}  // namespace cub
