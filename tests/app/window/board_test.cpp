#include <doctest/doctest.h>

#include "desktop.hpp"

namespace cub::test {

TEST_CASE_FIXTURE(Desktop,
                  "so_long is played from above and in first person, won, and played again") {
  save("map.ber", "1111111\n1PC00E1\n1111111\n");
  launch({"map.ber", "--size", "320x240"});
  const auto says = [&](const char* ending) {
    return eventually([&] { return game().out().ends_with(ending); });
  };
  xdotool({"key", "w", "d", "Right"});
  REQUIRE(says("Moves: 1\nMoves: 2\n"));
  xdotool({"key", "Tab"});
  CHECK(eventually([&] { return screenshot()[{160, 60}].b > 120; }));  // The sky.
  xdotool({"keydown", "w"});
  REQUIRE(says("Moves: 4\nYou win! The fewest possible is 4.\n"));
  xdotool({"keyup", "w", "key", "Tab", "sleep", "0.3", "key", "r", "sleep", "0.5", "key", "d"});
  CHECK(says("4.\nMoves: 1\n"));
}

}  // namespace cub::test
