#include <doctest/doctest.h>
#include <glm/geometric.hpp>

#include "game/simulation/doors.hpp"
#include "game/simulation/game.hpp"
#include "render/acceleration/light_reach.hpp"
#include "support/maps.hpp"
#include "verify/reference/renderer.hpp"

// Light, heights, mirrors, portals and glass, against geometry worked out by hand.
namespace cub::test {
namespace {

reference::Sample ahead(const Level& level, const Pose& pose, Look look = Look::Classic,
                        double doors = 0) {
  return reference::Renderer(level,
                             {pose, {2, 2}, 1, look, 0, sceneAjar(level, pose.position, doors)})
      .sample({1, 1});
}

Game after(Game game, const Level& level, const Input& input, int steps) {
  while (steps-- > 0) step(game, level, input);
  return game;
}

std::string withLegend(const std::string& legend, const std::string& rows) {
  return replaced(kHeader, "10,20,30", "200,200,200") + legend + "\n" + rows;
}

}  // namespace

TEST_CASE_FIXTURE(Walls, "a light's reach stops at walls, and needs no shadows in a bare room") {
  const Level level =
      levelOf(withLegend("cell l light light=9,9,9", "111111\n1l01N1\n100101\n111111"));
  const std::vector<Reach> reach = reachOf(level, level.lighting.value().lights.at(0));
  CHECK(reach.size() == 4);
  for (const Reach& cell : reach) CHECK(cell.unobstructed);
}

TEST_CASE_FIXTURE(Walls,
                  "the sun needs no shadow rays on open ground, and reaches no deep cellar") {
  const std::string legend = "level sun=255,255,255 sun-heading=135 sun-pitch=60\n";
  const Level open = levelOf(withLegend(legend + "cell 0 floor sky=west.png", emptyRows({20, 20})));
  const Grid<Sunshine> sunshine = reachOf(open, open.lighting.value().sun.value());
  CHECK(sunshine[{4, 4}] == Sunshine::All);
  CHECK(sunshine[{18, 4}] == Sunshine::Some);
  const Level roofed = levelOf(withLegend(legend, emptyRows({20, 20})));
  CHECK(reachOf(roofed, roofed.lighting.value().sun.value())[{4, 4}] == Sunshine::None);
}

TEST_CASE_FIXTURE(
    Walls, "a mirror shows what is behind the eye, reversed and tinted, to a bounded depth") {
  const Level level = levelOf(withLegend("cell M mirror tint=255,255,0", "11111\n1N00M\n11111"));
  const auto seen = ahead(level, {{1.5, 1.25}, 90});
  CHECK(seen.distance == doctest::Approx(5.5));
  CHECK(seen.colour == Rgba(12, 8, 0, 255));
  const Level hall = levelOf(withLegend("cell M mirror tint=255,255,255", "111\nMNM\n111"));
  CHECK(ahead(hall, {{1.5, 1.5}, 90}).distance == doctest::Approx(0.5 + kMostBounces));
}

TEST_CASE_FIXTURE(Walls,
                  "panes of glass tint one another, and a polished floor mixes in the ceiling") {
  const Level level = levelOf(withLegend(
      "cell 1 wall image=200,200,200\ncell G glass tint=255,128,51\ncell 0 floor polish=0.5",
      "111111\n1NGG01\n111111"));
  CHECK(ahead(level, {{1.5, 1.5}, 90}).colour == Rgba(200, 50, 8, 255));
  CHECK(ahead(level, {{1.5, 1.5}, 0, -90}, Look::Full).colour == Rgba(200, 205, 210, 255));
  CHECK(
      after(startGame(level, {{1.5, 1.5}, 90}), level, {.forward = 1}, 99).player.pose.position.x ==
      doctest::Approx(2.3));
}

TEST_CASE_FIXTURE(Walls, "walking through a portal of any direction, the view does not jump") {
  for (const char* rows : {"1111111\n1N0P111\n1111111\nPaaaa11\n1111111",
                           "1111111\n1N0P111\n1111111\n1aaaaP1\n1111111",
                           "1111111\n1N0P1P1\n11111a1\n11111a1\n1111111",
                           "1111111\n1N0P1a1\n11111a1\n11111P1\n1111111"}) {
    const Level level = levelOf(withLegend("cell P portal\ncell a floor height=2", rows));
    Game game = startGame(level, {{2.02, 1.4}, 93});
    const auto first = ahead(level, game.player.pose);
    game = after(game, level, {.forward = 1}, 30);
    CHECK(game.player.pose.eyeHeight == 2.5);
    CHECK(ahead(level, game.player.pose).hit == first.hit);
    CHECK(ahead(level, game.player.pose).distance == doctest::Approx(first.distance - 1.5));
  }
}

TEST_CASE_FIXTURE(Walls, "a portal must be one of a pair, set in a wall") {
  CHECK(faultsOf(withLegend("cell P portal", "1111\n1NP1\n1111")) == "portal 10:3");
  CHECK(faultsOf(withLegend("cell P portal", "11111\nPNP01\n11111")) == "portal 10:3");
  CHECK(faultsOf(withLegend("cell a floor height=2 roof=1", "1111\n1Na1\n1111")) ==
        "legend-property 8:6");
}

TEST_CASE_FIXTURE(
    Walls, "the player steps up, jumps onto, crouches under and is stopped by what is drawn") {
  const auto corridor = [](const std::string& ground) {
    return levelOf(
        withLegend("cell 0 floor roof=3\ncell a floor " + ground, "111111\n1E0aa1\n111111"));
  };
  const auto reached = [](const Level& level, const Input& input) {
    return after(after(startGame(level), level, input, 120), level, {.crouch = input.crouch}, 60);
  };
  CHECK(reached(corridor("height=0.25"), {.forward = 1}).player.pose.eyeHeight == 0.75);
  CHECK(reached(corridor("height=-1"), {.forward = 1}).player.pose.eyeHeight == -0.5);

  const Level low = corridor("height=0.5");
  CHECK(reached(low, {.forward = 1}).player.pose.position.x == doctest::Approx(2.8));
  CHECK(reached(low, {.forward = 1, .jump = true}).player.feet == 0.5);
  CHECK(ahead(low, {{1.5, 1.5}, 90, 0, 0.49}).distance == doctest::Approx(1.5));
  CHECK(ahead(low, {{1.5, 1.5}, 90, 0, 0.51}).distance == doctest::Approx(3.5));

  const Level tunnel = corridor("roof=0.4375");
  CHECK(reached(tunnel, {.forward = 1}).player.pose.position.x == doctest::Approx(2.8));
  const Game inside = reached(tunnel, {.forward = 1, .crouch = true});
  CHECK(inside.player.pose.position.x > 4);
  CHECK(after(inside, tunnel, {.jump = true}, 30).player.pose.eyeHeight < 0.4375);
}

}  // namespace cub::test
