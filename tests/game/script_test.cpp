#include "game/replay/script.hpp"

#include <doctest/doctest.h>

#include "game/simulation/game.hpp"
#include "support/maps.hpp"

namespace cub::test {

TEST_CASE_FIXTURE(Walls, "distances in a script are exact, walking or running") {
  const Level level = levelOf(kHeader + emptyRows({21, 21}));
  Game game = startGame(level);
  for (const auto& [input, steps] :
       parseScript("s",
                   "\xEF\xBB\xBF# a walk\r\nFORWARD 1.234\r\n\r\n  turn\t-90 # west\nrun on\nback "
                   "2\nright 0.01\nlook +10\nwait 0.5")) {
    for (int i = 0; i < steps; ++i) step(game, level, input);
  }
  CHECK(game.player.pose.position.x == doctest::Approx(12.5));
  CHECK(game.player.pose.position.y == doctest::Approx(10.5 - 1.244));
  CHECK(game.player.pose.heading == 270);
  CHECK(game.player.pose.pitch == 10);
}

TEST_CASE("a recording reads back exactly") {
  Random random(2);
  Script script;
  for (int i = 0; i < 200; ++i) {
    const Input input{random.between(-1, 1),
                      0,
                      random.between(-1e-7, 30),
                      random.between(-5, 5),
                      random.chance(0.5),
                      false,
                      true,
                      random.chance(0.5)};
    for (int times = 1 + random.below(3); times > 0; --times) record(script, input);
  }
  CHECK(script.size() == 200);
  CHECK(parseScript("s", scriptText(script)) == script);
}

TEST_CASE("faults in a script are located") {
  const auto columnOf = [](const char* text) {
    return faultFrom([&] { parseScript("s", text); }).place.column;
  };
  CHECK(columnOf("fly 2") == 1);
  CHECK(columnOf("forward") == 8);
  CHECK(columnOf("forward -1") == 9);
  CHECK(columnOf("turn nan") == 6);
  CHECK(columnOf("wait 1,5") == 6);
  CHECK(columnOf("use it") == 5);
  CHECK(columnOf("hold 1 forward=2") == 16);
  CHECK(faultFrom([] { parseScript("s", "wait 1e12"); }).code == "limit-script-length");
}

}  // namespace cub::test
