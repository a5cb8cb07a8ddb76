#include "game/simulation/game.hpp"

#include <doctest/doctest.h>
#include <glm/geometric.hpp>

#include "game/simulation/carry_over.hpp"
#include "game/simulation/obstacles.hpp"
#include "support/maps.hpp"

namespace cub::test {
namespace {

constexpr double kPlayerRadius = 0.2;

Game after(Game game, const Level& level, const Input& input, int steps) {
  while (steps-- > 0) step(game, level, input);
  return game;
}

bool near(glm::dvec2 a, glm::dvec2 b) {
  return glm::distance(a, b) < 1e-9;
}

bool standsClear(const Game& game, const Level& level) {
  for (int around = 0; around < 9; ++around) {
    const glm::ivec2 cell =
        cellOf(game.player.pose.position) + glm::ivec2(around % 3, around / 3) - 1;
    const CellType& type = game.types.typeAt(level, cell);
    const auto overlaps = [&](const Obstacle& obstacle) {
      return obstacle.overlap(level, game.player.pose.position) > 1e-5;
    };
    const bool tooTight =
        type.floor > game.player.feet || type.ceiling <= game.player.pose.eyeHeight;
    if ((type.isBlock() || tooTight) && overlaps(blockAt(cell))) return false;
    const double open = game.doors.contains(cell) ? game.doors.at(cell).open.now : 0;
    if ((type.shape == Shape::Door || type.shape == Shape::Pane) && open < 1 &&
        overlaps(leafOf(level, cell, open)))
      return false;
  }
  return game.player.pose.eyeHeight > game.player.feet;
}

}  // namespace

TEST_CASE_FIXTURE(Walls, "a second's walk covers the same ground in any direction") {
  const Level level = levelOf(kHeader + emptyRows({21, 21}));
  const auto reached = [&](const Input& input) {
    return after(startGame(level), level, input, kStepsPerSecond).player.pose.position -
           level.start.position;
  };
  CHECK(near(reached({.forward = 1}), {0, -kWalkSpeed}));
  CHECK(near(reached({.right = 1}), {kWalkSpeed, 0}));
  CHECK(glm::length(reached({.forward = -1, .right = 1})) == doctest::Approx(kWalkSpeed));
}

TEST_CASE_FIXTURE(Walls, "the player slides along a wall, past its joints, a radius away") {
  const Level level = levelOf(kHeader + emptyRows({21, 3}));
  Game game = startGame(level);
  game.player.pose.heading = 30;
  CHECK(near(after(game, level, {.forward = 1}, 2 * kStepsPerSecond).player.pose.position,
             {10.5 + kWalkSpeed, 1 + kPlayerRadius}));
  CHECK(near(after(game, level, {.forward = 1}, 1000).player.pose.position,
             {20 - kPlayerRadius, 1 + kPlayerRadius}));
}

TEST_CASE_FIXTURE(Walls, "in an edited level the player stays, steps aside or starts again") {
  const Level level = levelOf(replaced(roomMap(), "10001", "11001"));
  const auto placed = [&](glm::dvec2 position) {
    return carryOver({.player = {.pose = {position, 10}}}, level).player.pose;
  };
  CHECK(placed({3.5, 3.25}) == Pose{{3.5, 3.25}, 10});
  CHECK(near(placed({2.05, 1.5}).position, {2 + kPlayerRadius, 1.5}));
  CHECK(placed({1.5, 1.5}) == level.start);
  CHECK(placed({40, 1.5}) == level.start);
}

TEST_CASE_FIXTURE(
    Walls, "running is faster, crouching slower and lower, and a jump stays under the ceiling") {
  const Level level = levelOf(kHeader + emptyRows({21, 21}));
  const auto ahead = [&](const Input& input) {
    return 10.5 - after(startGame(level), level, input, 60).player.pose.position.y;
  };
  CHECK(ahead({.forward = 1, .run = true}) > kWalkSpeed);
  CHECK(ahead({.forward = 1, .crouch = true}) < kWalkSpeed);
  CHECK(after(startGame(level), level, {.crouch = true}, 60).player.pose.eyeHeight < 0.3);
  const Game rising = after(startGame(level), level, {.jump = true}, 16);
  CHECK(rising.player.pose.eyeHeight > 0.75);
  CHECK(rising.player.pose.eyeHeight < 0.9);
  CHECK(after(rising, level, {}, 60).player.pose == level.start);
}

TEST_CASE_FIXTURE(Walls, "a door is solid until it is open, and never shuts on the player") {
  const Level level =
      levelOf(kHeader + std::string("cell + door shuts=1\n111\n101\n1+1\n1N1\n111"));
  Game game = after(startGame(level), level, {.forward = 1}, 60);
  CHECK(near(game.player.pose.position, {1.5, 2.5 + kPlayerRadius}));
  game = after(game, level, {.use = true}, 1);
  CHECK(
      near(after(game, level, {.forward = 1}, 12).player.pose.position, game.player.pose.position));
  game = after(after(game, level, {}, 40), level, {.forward = 1}, 3);
  const Game lingering = after(after(game, level, {.use = true}, 1), level, {}, 600);
  CHECK(lingering.doors.at({1, 2}).open.now == 1);
  const Game through = after(lingering, level, {.forward = 1}, 200);
  CHECK(through.player.pose.position.y < 2);
  CHECK(through.doors.empty());
  CHECK(carryOver(lingering, level).doors == lingering.doors);
}

TEST_CASE_FIXTURE(Walls, "a secret wall slides two cells, or as far as it can, once") {
  const Level level =
      levelOf(kHeader + std::string("cell ? secret\n111111111\n1000?N?01\n111111111"));
  const auto reached = [&](double heading) {
    Game game = startGame(level);
    game.player.pose.heading = heading;
    return after(game, level, {.forward = 1, .use = true}, 600).player.pose.position;
  };
  CHECK(near(reached(270), {3 + kPlayerRadius, 1.5}));
  CHECK(near(reached(90), {7 - kPlayerRadius, 1.5}));
}

TEST_CASE_FIXTURE(Walls, "no input takes the player into or through anything solid") {
  Random random(11);
  for (int trial = 0; trial < 30; ++trial) {
    const Level level =
        levelOf(kHeader +
                std::string("cell ? secret\ncell t sprite image=west.png solid=yes\n"
                            "cell a floor height=0.25\ncell b floor height=0.5 roof=2\ncell c "
                            "floor roof=0.4375\ncell p floor height=-0.375\ncell G glass\n") +
                randomRows(random, {9, 9}, 0.5, "1111DD?tabcpG"));
    Game game = startGame(level);
    Input input;
    for (int i = 0; i < 6000; ++i) {
      if (random.chance(0.04)) {
        // Whole eighths of a turn aim at the very points where diagonal blocks meet.
        input = {random.pick(std::array{1.0, 1.0, 0.0, -1.0}),
                 1.0 * random.below(3) - 1,
                 0,
                 0,
                 random.chance(0.8),
                 random.chance(0.2),
                 random.chance(0.2)};
        game.player.pose.heading =
            random.chance(0.5) ? 45 * random.below(8) : random.between(0, 360);
      }
      input.use = trial % 2 == 0 && random.chance(0.02);
      const glm::dvec2 before = game.player.pose.position;
      step(game, level, input);
      // Clear before and after a move shorter than the player is wide, it cannot have crossed
      // anything.
      REQUIRE(glm::distance(before, game.player.pose.position) < kPlayerRadius);
      REQUIRE(standsClear(game, level));
    }
  }
}

TEST_CASE("between steps the heading takes the short way round") {
  CHECK(poseBetween({{0, 0}, 350}, {{2, 0}, 20}, 0.5) == Pose{{1, 0}, 5});
}

}  // namespace cub::test
