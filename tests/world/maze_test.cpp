#include <doctest/doctest.h>

#include <algorithm>

#include "game/simulation/game.hpp"
#include "render/top_view/top_view.hpp"
#include "support/maps.hpp"
#include "verify/reference/renderer.hpp"
#include "world/generate/writers.hpp"
#include "world/level/flood.hpp"

namespace cub::test {
namespace {

std::string twoRooms() {
  return replacedAll(kTwoRooms, '@', "6");
}

Level mazeOf(std::string_view text, const std::string& file = "maze") {
  return levelOrFailure(parseLevel(file, text));
}

}  // namespace

TEST_CASE("a maze's classic picture follows its format") {
  const Level level = mazeOf(twoRooms());
  const Image picture =
      reference::Renderer(level, {level.start, {600, 600}, {}, Look::Classic}).render();
  // The far wall, 5 away, is a square of 120; the rooms' walls meet 150 from the centre.
  for (const auto& [x, colour] : {std::pair{149, Rgba(0, 255, 0, 255)},
                                  {150, {0, 255, 255, 255}},
                                  {239, {0, 255, 255, 255}},
                                  {240, {0, 0, 0, 255}},
                                  {359, {0, 0, 0, 255}},
                                  {360, {255, 255, 0, 255}},
                                  {450, {255, 0, 0, 255}}}) {
    CHECK(picture[{x, 300}] == colour);
  }
  CHECK(picture[{300, 239}] == Rgba(102, 102, 102, 255));
  CHECK(picture[{300, 240}] == Rgba(0, 0, 0, 255));
  CHECK(picture[{300, 360}] == Rgba(51, 51, 51, 255));
}

TEST_CASE("uneven cells and a raised eye are drawn where they are") {
  const Level level =
      mazeOf(replaced(replacedAll(kTwoRooms, '@', "8.5"), "1 1 0 0 90", "1 1 0.5 0 90"));
  const reference::Renderer renderer(level, {level.start, {600, 600}, {}, Look::Classic});
  CHECK(renderer.sample({300, 279.5}).hit.face == kFaceCeiling);
  CHECK(renderer.sample({300, 280.5}).hit.face == kFaceEast);
  CHECK(renderer.sample({300, 359.5}).hit.face == kFaceEast);
  CHECK(renderer.sample({300, 360.5}).hit.face == kFaceFloor);
}

TEST_CASE("a maze is known by content, and its layout in the file means nothing") {
  const Level clean = mazeOf(twoRooms());
  CHECK(mazeOf(twoRooms(), "named.cub") == clean);
  CHECK(mazeOf(replacedAll(twoRooms(), '\n', " \t") + "and a note") == clean);
  CHECK(mazeOf("\xEF\xBB\xBF" + replacedAll(twoRooms(), '\n', "\r\n")) == clean);
  CHECK(mazeOf(replaced(replaced(twoRooms(), "5 2 4 0", "0 4 5 2"), "2 5 1 -1", "5 2 -1 1")) ==
        clean);
}

TEST_CASE("each kind of fault in a maze has its code and place") {
  for (const auto& fault : std::vector<std::array<std::string, 3>>{
           {"1 1 0 0 90\n", "1 1", "maze-syntax 19:4"},
           {"3 0\n", "3 nan\n", "maze-syntax 3:3"},
           {"\n7\n", "\n-7\n", "maze-range 8:1"},
           {"0 1 0 -1", "0 6 0 -1", "maze-range 9:3"},
           {"0 1 0 -1", "0 1 0 2", "maze-range 9:1"},
           {"-1 1 1 0 0", "-1 1 2 0 0", "maze-range 9:12"},
           {"5 2 4 0", "5 2 4 -1", "maze-range 17:7"},
           {"5 2 4 0", "5 2 4 1", "maze-cell 17:1"},
           {"5 2 4 0", "5 2 4 4", "maze-cell 17:1"},
           {"3 2\n", "3.5 2\n", "maze-slanted-edge 14:1"},
           {"0 3 -1 0 1", "0 3 -1 0 0", "open-map 13:1"},
           {"1 1 0 0 90", "9 1 0 0 90", "maze-viewer 19:1"},
           {"1 1 0 0 90", "0 1 0 0 90", "maze-viewer 19:1"},
           {"1 1 0 0 90", "1 1 1 0 90", "maze-range 19:5"},
           {"1 1 0 0 90", "1 1 0 0 180", "maze-range 19:9"},
       }) {
    CHECK(faultsOf(replaced(twoRooms(), fault[0], fault[1]), Rules::Default, "maze") == fault[2]);
  }
}

TEST_CASE("no input takes the player through a thin wall, its end or a joint") {
  Random random(9);
  for (const glm::dvec2 size : {glm::dvec2(1, 1), glm::dvec2(1, 6), glm::dvec2(3, 2)}) {
    const Level level = mazeOf(generateMaze({{5, 5}, 7, size}, MazeFormat::Maze));
    Game game = startGame(level);
    for (int i = 0; i < 30'000; ++i) {
      if (random.chance(0.03))
        game.player.pose.heading =
            random.chance(0.5) ? 45 * random.below(8) : random.between(0, 360);
      const glm::ivec2 from = cellOf(game.player.pose.position);
      step(game, level, {.forward = 1, .run = true});
      const glm::ivec2 way = cellOf(game.player.pose.position) - from;
      for (int side = 0; side < 4; ++side) {
        if (way.x * kNeighbours[side].x + way.y * kNeighbours[side].y > 0)
          REQUIRE_FALSE(level.typeAt(from).hasThinWall(side));
      }
    }
    CHECK(game.moves > 50);
  }
}

TEST_CASE("the plan marks the cells in sight") {
  const Level level = mazeOf(twoRooms());
  const auto cellsInSight = [&](double turn) {
    View eyes{level.start, {100, 100}};
    eyes.pose.heading += turn;
    return seenFromAbove(level, DistanceField(level), eyes, {100, 100}, 20).scene.changes().size();
  };
  CHECK(cellsInSight(0) == 2);
  CHECK(cellsInSight(180) == 1);
}

TEST_CASE("generated mazes are perfect, seeded, and load in every format") {
  for (const glm::ivec2 cells : {glm::ivec2(2, 1), {1, 2}, {2, 2}, {1, 9}, {17, 11}}) {
    for (std::uint64_t seed = 0; seed < 6; ++seed) {
      const MazeSpec spec{cells, seed};
      CHECK(faultsOf(generateMaze(spec, MazeFormat::Ber), Rules::Strict, "a.ber").empty());
      CHECK(mazeOf(generateMaze(spec, MazeFormat::Maze)).cells.size() == cells + 2);
      // Connected, with one passage fewer than it has rooms: a tree.
      const Level level = levelOf(generateMaze(spec, MazeFormat::Cub));
      int reached = 1;
      flood(level.cells.size(), {1, 1}, [&](glm::ivec2 cell, int /*moves*/) {
        return !level.typeAt(cell).isBlock() && ++reached > 0;
      });
      CHECK(reached == 2 * cells.x * cells.y - 1);
      CHECK(std::ranges::count(level.cells.values(), 0) == reached);
    }
  }
  CHECK(generateMaze({{9, 9}, 1}, MazeFormat::Cub) != generateMaze({{9, 9}, 2}, MazeFormat::Cub));
  CHECK(mazeOf(generateMaze({{900, 2}, 1, glm::dvec2(1.2, 7), glm::dvec4(-4, 7, 0.5, 30), 50},
                            MazeFormat::Maze))
            .fov == 50);
}

}  // namespace cub::test
