#pragma once

#include "game/replay/script.hpp"
#include "game/simulation/game.hpp"
#include "support/maps.hpp"

namespace cub::test {

/// A level, from its legend and rows, being played.
struct Play {
  explicit Play(const std::string& legendAndRows)
      : level(levelOf(kHeader + legendAndRows)), game(startGame(level)) {}

  /// Runs a script whose lines end in `;`, and returns how many times a cue came.
  int act(std::string_view script, Cue cue = Cue::Step) {
    int heard = 0;
    for (const auto& [input, steps] : parseScript("script", replacedAll(script, ';', "\n"))) {
      for (std::int64_t i = 0; i < steps; ++i) {
        step(game, level, input);
        for (const Event& event : game.events) heard += event.cue == cue ? 1 : 0;
      }
    }
    return heard;
  }

  Level level;
  Game game;
};

}  // namespace cub::test
