#include <fmt/format.h>

#include "app/commands/commands.hpp"
#include "app/commands/json.hpp"
#include "game/replay/script.hpp"
#include "game/simulation/fewest_moves.hpp"
#include "game/simulation/game.hpp"
#include "game/simulation/score.hpp"

namespace cub {

int runReplay(const Options& options) {
  const Level level = levelOrFailure(loadLevel(options.file, options.load));
  Game game = startGame(level);
  playScript(game, level, options.script, readFile(options.script));
  const Pose pose = poseForUser(level, game.player.pose);
  const double seconds = static_cast<double>(game.steps) / kStepsPerSecond;
  const char* state = std::array{"playing", "won", "lost"}[static_cast<size_t>(game.ending)];
  if (options.json) {
    Json result{{"x", pose.position.x},    {"y", pose.position.y},
                {"heading", pose.heading}, {"pitch", pose.pitch},
                {"moves", game.moves},     {"collected", game.collection.size()},
                {"state", state},          {"seconds", seconds}};
    if (const auto fewest = game.ending == Ending::Won ? fewestMoves(level) : std::nullopt)
      result["fewest_moves"] = *fewest;
    if (level.rules.hasHealth) {
      const Score score = scoreOf(game, level);
      result.update({{"health", game.player.health},
                     {"ammo", game.player.ammo},
                     {"slain", score.slain},
                     {"treasures", score.treasures},
                     {"secrets", score.secrets}});
      if (const std::string next = nextMap(game, level); !next.empty()) result["next"] = next;
    }
    printJson(result);
  } else {
    fmt::print("{} at {:.3f},{:.3f} heading {:.1f} after {:.2f} s: {} moves, {} collected\n", state,
               pose.position.x, pose.position.y, pose.heading, seconds, game.moves,
               game.collection.size());
    if (level.rules.hasHealth) {
      const Score score = scoreOf(game, level);
      fmt::print("health {}, ammunition {}, enemies {}/{}, treasure {}/{}, secrets {}/{}\n",
                 game.player.health, game.player.ammo, score.slain, game.enemies.size(),
                 score.treasures, level.rules.treasures, score.secrets, level.rules.secrets);
    }
  }
  return kExitSuccess;
}

}  // namespace cub
