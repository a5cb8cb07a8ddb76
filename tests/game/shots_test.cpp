#include "game/simulation/shots.hpp"

#include <doctest/doctest.h>

#include "support/play.hpp"

namespace cub::test {
namespace {

constexpr const char* kDummy = "cell k enemy sight=0 speed=0 health=99\n";

int woundsFrom(const std::string& map, const char* script = "fire") {
  Play play(kDummy + map);
  play.act(script);
  return play.game.enemies.back().wounds;
}

}  // namespace

TEST_CASE_FIXTURE(Walls, "a shot wounds the nearest in line, and twice at point blank") {
  CHECK(woundsFrom("1111111\n1E000k1\n1111111") == 1);
  CHECK(woundsFrom("1111111\n1E0k001\n1111111") == 2);
  CHECK(woundsFrom("1111111\n1E0k0k1\n1111111") == 0);
  CHECK(woundsFrom("1111111\n1E000k1\n1111111", "turn 180; fire") == 0);
  CHECK(woundsFrom("1111111\n1E000k1\n1111111", "look 60; fire") == 0);
}

TEST_CASE_FIXTURE(Walls,
                  "walls, shut doors and glass stop a shot, but grates and open doors do not") {
  CHECK(woundsFrom("1111111\n1E100k1\n1111111") == 0);
  CHECK(woundsFrom("1111111\n1ED00k1\n1111111") == 0);
  CHECK(woundsFrom("1111111\n1ED00k1\n1111111", "use; wait 1; fire") == 1);
  CHECK(woundsFrom("cell g glass\n1111111\n1Eg00k1\n1111111") == 0);
  CHECK(woundsFrom("cell g grate\n1111111\n1Eg00k1\n1111111") == 1);
}

TEST_CASE_FIXTURE(Walls, "a shot glances off a mirror, and goes through a portal") {
  CHECK(woundsFrom("cell M mirror\n1111111\n1N010k1\n1000001\n1MMMMM1", "turn 127; fire") == 1);
  CHECK(woundsFrom("1111111\n1N010k1\n1000001\n1111111", "turn 127; fire") == 0);
  CHECK(woundsFrom("cell P portal\n1111P11\n1EP1011\n1111011\n1111k11\n1111111") == 1);
}

TEST_CASE_FIXTURE(Walls, "the aim finds an enemy on a ledge, but not one behind it") {
  const std::string legend = "cell 0 floor roof=3\ncell h floor height=1 roof=3\n";
  CHECK(woundsFrom(legend + "11111111\n1E000kh1\n11111hh1\n11111111") == 1);
  CHECK(woundsFrom(legend + "11111111\n1E0h00k1\n11111111") == 0);
}

TEST_CASE_FIXTURE(Walls, "the gun reloads, runs dry, and finds one more shot") {
  Play play(kDummy + std::string("level ammo=2\n1111111\n1E000k1\n1111111"));
  CHECK(play.act("hold 30 fire", Cue::Shot) == 1);
  CHECK(play.act("hold 90 fire", Cue::Shot) == 1);
  CHECK(play.act("hold 40 fire", Cue::Empty) == 1);
  CHECK(play.act("wait 10; hold 60 fire", Cue::Shot) == 1);
}

TEST_CASE_FIXTURE(Walls, "a level with no enemies has no gun") {
  CHECK(Play(std::string("cell a item\n") + kRoom).act("fire", Cue::Shot) == 0);
}

}  // namespace cub::test
