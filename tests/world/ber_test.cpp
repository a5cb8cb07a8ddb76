#include <doctest/doctest.h>

#include "game/replay/script.hpp"
#include "game/simulation/carry_over.hpp"
#include "game/simulation/fewest_moves.hpp"
#include "game/simulation/game.hpp"
#include "support/maps.hpp"

namespace cub::test {
namespace {

constexpr const char* kBoard = "111111\n1P0C01\n1001E1\n111111\n";

Level boardOf(std::string_view text, Rules rules = Rules::Default) {
  return levelOrFailure(parseLevel("map.ber", text, {rules}));
}

Game played(const Level& level, std::string_view script) {
  Game game = startGame(level);
  for (const auto& [input, steps] : parseScript("script", script)) {
    for (int i = 0; i < steps; ++i) step(game, level, input);
  }
  return game;
}

}  // namespace

TEST_CASE("a .ber file as people save it loads as the clean one, except under --strict") {
  for (const std::string& text :
       {replacedAll(kBoard, '\n', "\r\n"), replacedAll(kBoard, '\n', " \t\n"),
        "\xEF\xBB\xBF" + std::string(kBoard), "\n" + std::string(kBoard),
        kBoard + std::string("\n \n")}) {
    CHECK(boardOf(text) == boardOf(kBoard, Rules::Strict));
    CHECK_FALSE(faultsOf(text, Rules::Strict, "map.ber").empty());
  }
}

TEST_CASE("each kind of fault in a .ber file has its code and place") {
  for (const auto& fault : std::vector<std::array<std::string, 3>>{
           {"1001E1", "1001E11", "not-rectangular 3:7"},
           {"1001E1", "0001E1", "open-map 3:1"},
           {"1001E1", "\n1001E1", "empty-line-in-map 3:1"},
           {"1001E1", "1P01E1", "several-starts 3:2"},
           {"1001E1", "1G01E1", "unknown-character 3:2"},
           {"P", "0", "no-start 1:1"},
           {"E", "0", "no-exit 1:1"},
           {"C", "0", "no-collectible 1:1"},
           {"C0", "C1", "unreachable-exit 3:5"},
           {"C0", "EC", "unreachable-collectible 2:5"},
       }) {
    CHECK(faultsOf(replaced(kBoard, fault[0], fault[1]), Rules::Default, "map.ber") == fault[2]);
  }
  CHECK(faultsOf(replaced(kBoard, "1001", "1EM1"), Rules::Strict, "map.ber") ==
        "strict-bonus 3:3; several-exits 3:5");
  CHECK(faultsOf("111111\n1PEGC1\n111111", Rules::Lenient, "map.ber").empty());
}

TEST_CASE("bumping is no move, and the exit is solid until all is collected") {
  const Level level = boardOf("11111\n1EPC1\n11111");
  const Game bumped = played(level, "step north\nstep west\nturn 0\nforward 0.25");
  CHECK(bumped.moves == 0);
  CHECK(bumped.ending == Ending::None);
  const Game won = played(level, "step east\nstep west\nstep west\nstep east");
  CHECK(won.moves == 3);
  CHECK(won.collection.size() == 1);
  CHECK(won.ending == Ending::Won);
  CHECK(played(level, "step east\nrestart").collection.empty());
  CHECK(played(boardOf("11111\n1PEC1\n11111", Rules::Lenient), "step east\nstep east\nstep west")
            .ending == Ending::Won);
}

TEST_CASE("walking in first person plays the same game") {
  const Game game = played(boardOf("11111\n1PCE1\n11111"), "forward 3");
  CHECK(game.ending == Ending::Won);
  CHECK(game.moves == 2);
}

TEST_CASE("an enemy walks its line, and cannot be hopped through") {
  const Level level = boardOf("11111111\n1P000M01\n1C1E1111\n11111111");
  CHECK(played(level, "step south\nwait 60").ending == Ending::None);
  CHECK(played(level, "wait 10").ending == Ending::Lost);
  for (const char* delay : {"0", "0.05", "0.1", "0.2"}) {
    CHECK(
        played(level, std::string("wait ") + delay + replacedAll("\n\n\n\n\n", '\n', "\nstep east"))
            .ending == Ending::Lost);
  }
}

TEST_CASE("an edit keeps what was collected") {
  const Game game = played(boardOf("111111\n1PCCE1\n111111"), "step east");
  const Level edited = boardOf("111111\n1PC0E1\n111111");
  CHECK(carryOver(game, edited).types.typeAt(edited, {4, 1}).shape == Shape::Exit);
}

TEST_CASE("the fewest moves takes the best order, and goes round a shut exit") {
  CHECK(fewestMoves(boardOf("1111111111\n1C00PC00E1\n1111111111")) == 10);
  CHECK(fewestMoves(boardOf("11111\n1PEC1\n10001\n11111")) == 5);
  CHECK(fewestMoves(boardOf("1111111111111111111\n1PCCCCCCCCCCCCCCCE1\n1111111111111111111")) ==
        16);
  CHECK_FALSE(fewestMoves(boardOf("111111\n1PCME1\n111111")));
}

}  // namespace cub::test
