#include <doctest/doctest.h>

#include <bit>

#include "support/play.hpp"
#include "world/generate/writers.hpp"

// The numbers here are the same on every system. A change to a rule may change them on all.
namespace cub::test {
namespace {

struct Fingerprint {
  void add(std::uint64_t bits) { value = (std::rotl(value, 5) ^ bits) * 0x100000001B3; }
  void addReal(double real) { add(std::bit_cast<std::uint64_t>(real)); }
  void addPlace(glm::dvec3 place) {
    for (int axis = 0; axis < 3; ++axis) addReal(place[axis]);
  }

  void addState(const Game& game) {
    addPlace(game.player.eye());
    addReal(game.player.pose.heading);
    add(game.player.health);
    for (const Enemy& enemy : game.enemies) addPlace(enemy.feet);
    for (const auto& spark : game.sparks) addPlace(spark.place);
  }

  std::uint64_t value = 0xCBF29CE484222325;
};

/// As a hand on a mouse gives it: never a round angle.
Input unsteadyInput(Random& random) {
  return {.forward = random.between(-0.3, 1),
          .right = random.between(-1, 1),
          .turn = random.between(-7, 7),
          .look = random.between(-1, 1),
          .jump = random.chance(0.1),
          .use = random.chance(0.3),
          .fire = random.chance(0.3)};
}

}  // namespace

TEST_CASE("each step of a walkthrough, and of erratic play along it, is the same to the last bit") {
  const std::array<std::pair<std::string, std::uint64_t>, 5> expected{{
      {"1-the-undercroft", 0x285965070671FA98},
      {"2-hall-of-mirrors", 0xB30F8CE4B513E343},
      {"3-the-ramparts", 0x22D17967CEFD1003},
      {"4-the-observatory", 0x5054A150CEE05B6F},
      {"5-the-forge", 0xAFBE257E0AFD3F85},
  }};
  for (const auto& [name, value] : expected) {
    const std::string stem = SOURCE_FOLDER "/tests/released/0.1.0/" + name;
    const Level level = levelOrFailure(loadLevel(stem + ".cub"));
    Game game = startGame(level);
    Random random(1);
    Fingerprint print;
    const auto wander = [&](Game stray) {
      for (Input input; stray.steps < game.steps + 600 && stray.ending == game.ending;) {
        if (stray.steps % 10 == 0) input = unsteadyInput(random);
        step(stray, level, input);
        print.addState(stray);
      }
    };
    for (const auto& [input, steps] : parseScript(name, readFile(stem + ".replay"))) {
      for (std::int64_t i = 0; i < steps && game.ending == Ending::None; ++i) {
        if (game.steps % 300 == 0) wander(game);
        step(game, level, input);
        print.addState(game);
      }
    }
    CHECK(game.ending == Ending::Won);
    CHECK(print.value == value);
  }
}

TEST_CASE("a seed gives the same maze") {
  Fingerprint print;
  for (const MazeFormat format : {MazeFormat::Cub, MazeFormat::Ber, MazeFormat::Maze}) {
    for (const char byte : generateMaze({.cells = {9, 7}, .seed = 5}, format)) print.add(byte);
  }
  CHECK(print.value == 0x66020A1CB0AEDE63U);
}

}  // namespace cub::test
