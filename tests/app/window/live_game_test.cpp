#include "app/window/live_game.hpp"

#include <doctest/doctest.h>

#include "support/maps.hpp"

namespace cub::test {

TEST_CASE_FIXTURE(Walls, "only a run from the true start of an unedited level is ranked") {
  const Level level = levelOf(roomMap());
  const auto restart = [&](LiveGame& game) {
    game.restart();
    game.advance(level, 0.1, nullptr);
  };
  CHECK(LiveGame(level, level.start).isRanked());
  LiveGame game(level, startingPose(level, Pose{{1.5, 1.5}, 0}));
  CHECK(!game.isRanked());
  restart(game);
  CHECK(game.isRanked());
  game.enter(level, {});
  CHECK(!game.isRanked());
  restart(game);
  CHECK(!game.isRanked());
}

}  // namespace cub::test
