#include "game/game.hpp"

#include <doctest/doctest.h>
#include <glm/geometric.hpp>

#include "game/collision.hpp"
#include "support/maps.hpp"

namespace cub::test {
namespace {

Game after(Game game, const Level& level, const Input& input, int steps) {
  while (steps-- > 0) step(game, level, input);
  return game;
}

bool near(glm::dvec2 a, glm::dvec2 b) {
  return glm::distance(a, b) < 1e-9;
}

}  // namespace

TEST_CASE_FIXTURE(Walls, "a second's walk covers the same ground in any direction") {
  const Level level = levelOf(kHeader + emptyRows({21, 21}));
  const auto reached = [&](const Input& input) {
    return after(startGame(level), level, input, kStepsPerSecond).pose.position -
           level.start.position;
  };
  CHECK(near(reached({.forward = 1}), {0, -kWalkSpeed}));
  CHECK(near(reached({.right = 1}), {kWalkSpeed, 0}));
  CHECK(glm::length(reached({.forward = -1, .right = 1})) == doctest::Approx(kWalkSpeed));
}

TEST_CASE_FIXTURE(Walls, "the player slides along a wall, past its joints, a radius away") {
  const Level level = levelOf(kHeader + emptyRows({21, 3}));
  Game game = startGame(level);
  game.pose.heading = 30;
  CHECK(near(after(game, level, {.forward = 1}, 2 * kStepsPerSecond).pose.position,
             {10.5 + kWalkSpeed, 1 + kPlayerRadius}));
  CHECK(near(after(game, level, {.forward = 1}, 1000).pose.position,
             {20 - kPlayerRadius, 1 + kPlayerRadius}));
}

TEST_CASE_FIXTURE(Walls, "in an edited level the player stays, steps aside or starts again") {
  const Level level = levelOf(replaced(roomMap(), "10001", "11001"));
  const auto placed = [&](glm::dvec2 position) { return carryOver({{position, 10}}, level).pose; };
  CHECK(placed({3.5, 3.25}) == Pose{{3.5, 3.25}, 10});
  CHECK(near(placed({2.05, 1.5}).position, {2 + kPlayerRadius, 1.5}));
  CHECK(placed({1.5, 1.5}) == level.start);
  CHECK(placed({40, 1.5}) == level.start);
}

TEST_CASE("between steps the heading takes the short way round") {
  CHECK(poseBetween({{0, 0}, 350}, {{2, 0}, 20}, 0.5) == Pose{{1, 0}, 5});
}

}  // namespace cub::test
