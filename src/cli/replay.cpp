#include <fmt/core.h>

#include "cli/commands.hpp"
#include "cli/json.hpp"
#include "game/game.hpp"
#include "game/script.hpp"

namespace cub {

int runReplay(const Options& options) {
  const Level level = levelOrFailure(loadLevel(options.file, options.load));
  Game game = startGame(level);
  for (const auto& [input, steps] : parseScript(options.script, readFile(options.script))) {
    for (std::int64_t i = 0; i < steps; ++i) step(game, level, input);
  }
  const Pose& pose = game.pose;
  const double seconds = static_cast<double>(game.steps) / kStepsPerSecond;
  if (options.json) {
    printJson({{"x", pose.position.x},
               {"y", pose.position.y},
               {"heading", pose.heading},
               {"pitch", pose.pitch},
               {"moves", 0},
               {"collected", 0},
               {"state", "playing"},
               {"seconds", seconds}});
  } else {
    fmt::print("playing at {:.3f},{:.3f} heading {:.1f} after {:.2f} s\n", pose.position.x,
               pose.position.y, pose.heading, seconds);
  }
  return kExitSuccess;
}

}  // namespace cub
