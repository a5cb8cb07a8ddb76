// Plays each map, and writes how it won to NAME.replay beside it: make_walkthrough MAP...

#include <fmt/format.h>

#include "player.hpp"
#include "world/formats/load.hpp"

int main(int argc, char** argv) {
  using namespace cub;
  try {
    for (const fs::path map : std::span(argv, argc).subspan(1)) {
      const Level level = levelOrFailure(loadLevel(map.string()));
      walkthrough::Player player(level);
      player.play();
      if (player.game().ending != Ending::Won) {
        throw Failure({"not-won",
                       fmt::format("the player {} at {}",
                                   player.game().ending == Ending::Lost ? "died" : "was stuck",
                                   poseArgument(player.game().player.pose)),
                       "look there with --pose",
                       {map.string()}});
      }
      writeFile(fs::path(map).replace_extension(".replay"),
                fmt::format("# Wins {}. Written by make_walkthrough.\n{}", map.filename().string(),
                            player.script()));
    }
  } catch (const Failure& failure) {
    printRefusal(failure.faults());
    return 1;
  }
}
