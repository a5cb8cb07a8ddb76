#include <doctest/doctest.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "support/maps.hpp"

namespace cub::test {
namespace {

/// Each guess as "code line:column", with "; " between them.
std::string guessesOf(std::string_view text, const std::string& file = "map.cub") {
  std::vector<std::string> guesses;
  for (const Diagnostic& guess : parseLevel(file, text, {Rules::Lenient}).guesses)
    guesses.push_back(fmt::format("{} {}:{}", guess.code, guess.place.line, guess.place.column));
  return fmt::format("{}", fmt::join(guesses, "; "));
}

Level guessed(std::string_view text) {
  return levelOf(text, Rules::Lenient);
}

/// The cells, with `/` after each row, and `*` for a sprite.
std::string drawn(const Level& level) {
  std::string rows;
  for (int y = 0; y < level.cells.height(); ++y) {
    for (int x = 0; x < level.cells.width(); ++x) {
      const CellType& type = level.typeAt({x, y});
      switch (type.shape) {
        case Shape::Wall: rows += '1'; break;
        case Shape::Outside: rows += ' '; break;
        case Shape::Door: rows += 'D'; break;
        default: rows += type.panels.empty() ? '0' : '*';
      }
    }
    rows += '/';
  }
  return rows;
}

std::string drawn(const char* rows) {
  return drawn(guessed(kHeader + replacedAll(rows, '/', "\n")));
}

}  // namespace

TEST_CASE_FIXTURE(Walls, "--lenient reads a dialect as the clean map, and lists each guess") {
  const Level clean = levelOf(roomMap());
  for (const auto& dialect : std::vector<std::pair<std::string, std::string>>{
           {"MUSIC a.ogg\n" + roomWith("10N01", "X2NX1"),
            "unknown-identifier 1:1; unknown-character 11:1; sprite-without-image 11:2"},
           {roomWith("10N01\n", "\n10N01\n \n"), "empty-line-in-map 10:1"},
           {roomWith("C 200,210,220\n", "") + "C 200,210,220\n", "map-not-last 12:1"},
           {roomMap() + "# the end\nMUSIC a.ogg\nby me\n",
            "map-not-last 13:1; unknown-identifier 14:1; unknown-identifier 15:1"},
           {roomWith("10,20,30", "#0A141e # dark"), "colour-syntax 5:3"},
           {roomWith("10,20,30", "0x0A141E"), "colour-syntax 5:3"},
           {roomWith("10,20,30", "0x0a,0x14,0x1e"), "colour-syntax 5:3"},
           {roomWith("10,20,30", "10 20 30"), "colour-syntax 5:3"},
           {roomWith("10,20,30", "10,20,30,255"), "colour-syntax 5:11"},
           {roomWith("\n\n", "\nF 1,2,3\n"), "duplicate-element 7:1"},
           {roomWith("\n\n", "\nDO\n"), "missing-value 7:3"},
           {roomWith("\n\n", "\nR 0 0\n"), "window-size 7:3"},
           {roomWith("C 200", "C200"), "unknown-identifier 6:1"},
           {roomWith("C 200", "ceiling_color: 200"), "unknown-identifier 6:1"},
           {roomWith("north.png", "/Users/me/cub3d/North.PNG"), "image-missing 1:4"},
           {roomWith("north.png", "north.png 0.5"), "image-missing 1:14"},
           {roomWith("10N01", "10n01"), "no-start 10:3"},
           {roomWith("10N01", "10P01"), "no-start 10:3"},
           {roomWith("10N01", "1ENE1"), "several-starts 10:2"},
           {roomWith("10N01", "1 N 1"), "open-map 9:2; open-map 9:4"},
           {kHeader + std::string("1 1 1 1 1\n1 0 0 0 1\n1 0 N X 1\n1 0 0 0 1\n1 1 1 1 1"),
            "open-map 8:1; unknown-character 10:7"},
           {kHeader +
                replacedAll("1 1 1 1 1\n1 0 0 0 1\n1 0 N 0 1\n1 0 0 0 1\n1 1 1 1 1", ' ', "\t"),
            "open-map 8:1; tab-in-map 8:2"},
       }) {
    CAPTURE(dialect.first);
    const Level level = guessed(dialect.first);
    CHECK(drawn(level) == drawn(clean));
    CHECK(level.start == clean.start);
    CHECK(level.images == clean.images);
    CHECK(level.palette == clean.palette);
    CHECK_FALSE(parse(dialect.first).level);
    const std::string guesses = guessesOf(dialect.first);
    CHECK(guesses == dialect.second);
  }
  CHECK(guessed("R 1920x1080\n" + roomMap()).windowSize == glm::ivec2(1920, 1080));
}

TEST_CASE_FIXTURE(Walls, "--lenient takes the tab stops that close the map") {
  CHECK(drawn("    111/\t1N1/    111") == "    111/    101/    111/");
  CHECK(drawn("        111/  \t1N1/        111") == "        111/        101/        111/");
  CHECK(guessesOf(kHeader + std::string("\t1111\n\t1NX1\n\t1111")) ==
        "tab-in-map 8:1; unknown-character 9:4");
}

TEST_CASE_FIXTURE(Walls, "--lenient walls an open map from outside, and keeps its coordinates") {
  CHECK(drawn("1111/1N0/1111") == "1111/1001/1111/");
  CHECK(drawn("111/1ND/111") == "1111/10D1/1111/");
  const Level level = guessed(kHeader + std::string("N0\n00"));
  CHECK(drawn(level) == "1111/1001/1001/1111/");
  CHECK(level.start.position == glm::dvec2(1.5));
  CHECK(poseForUser(level, level.start).position == glm::dvec2(0.5));
  CHECK(startingPose(level, Pose{{1.5, 0.5}}).position == glm::dvec2(2.5, 1.5));
  CHECK(faultsOf("cell p portal\n" + std::string(kHeader) + "N0\n0p", Rules::Lenient) ==
        "portal 10:2");
  CHECK(faultsOf(kHeader + replaced(emptyRows({16'384, 3}), "\n1", "\n0"), Rules::Lenient) ==
        "limit-map-side 9:1");
}

TEST_CASE_FIXTURE(Walls, "--lenient makes floor only of the enclosed spaces that touch floor") {
  CHECK(drawn("1111111/1N  1 1/1   111/11111") == "1111111/10001 1/1000111/11111  /");
}

TEST_CASE_FIXTURE(Walls, "--lenient lists no flood of gaps") {
  const std::string comb = replacedAll(std::string(700, '1'), '1', "101");
  const LoadResult loaded = parse(kHeader + comb + "\n1N1\n111", Rules::Lenient);
  CHECK(isClosed(loaded.level.value()));
  CHECK(loaded.guesses.size() == 50);
  CHECK(contains(loaded.guesses.back().message, "every later gap"));
}

TEST_CASE_FIXTURE(Walls, "--lenient takes a 2 between two walls for a door") {
  CHECK(drawn("111111/1N0201/112111/100001/112211/100001/111121") ==
        "111111/100D01/11D111/100001/11DD11/100001/111111/");
  CHECK(drawn(guessed("SPRITE west.png\n" + std::string(kHeader) + "111\n1N1\n121\n101\n111")) ==
        "111/101/1*1/101/111/");
}

TEST_CASE_FIXTURE(Walls, "--lenient uses the art that a header's names make plain") {
  const std::string rows = "11111\n1N3l1\n1D121\n10001\n11411";
  const Level level = guessed(
      "DOOR east.png\nFL south.png\nsky_texture=west.png\n3 east.png\n"
      "4 south.png\nl absent.png\n5 west.png\n" +
      (kHeader + rows));
  CHECK(drawn(level) == "11111/10*01/1D1D1/10001/11111/");
  const auto mark = [&](int material) { return firstTexel(level, material).b; };
  CHECK(mark(level.typeAt({1, 2}).panels.at(0).material) == kFaceEast);
  CHECK(mark(level.typeAt({3, 2}).panels.at(0).material) == kFaceEast);
  CHECK(mark(level.typeAt({2, 1}).panels.at(0).material) == kFaceEast);
  CHECK(mark(level.typeAt({2, 4}).faces[kFaceNorth]) == kFaceSouth);
  CHECK(mark(level.typeAt({1, 1}).faces[kFaceFloor]) == kFaceSouth);
  CHECK(mark(level.typeAt({1, 1}).faces[kFaceCeiling]) == kFaceWest);
  CHECK(level.typeAt({1, 1}).hasSky);
  CHECK(guessed("DOOR east.png\nDO west.png\n" + roomMap()) ==
        levelOf("DO west.png\n" + roomMap()));
}

TEST_CASE_FIXTURE(Walls, "--lenient fills in what a header lacks") {
  const auto south = [](const std::string& text) {
    const Level level = guessed(text);
    return firstTexel(level, level.palette[0].faces[kFaceSouth]);
  };
  const Rgba stone = south(roomWith("south.png", "builtin:stone"));
  save("broken.png", "\x89PNG");
  CHECK(south(roomWith("south.png", "200,40,41")) == Rgba(200, 40, 41, 255));
  CHECK(south(roomWith("SO south.png\n", "")).b == kFaceNorth);
  CHECK(south(roomWith("south.png", "absent.png")) == stone);
  CHECK(south(roomWith("south.png", "broken.png")) == stone);
  CHECK(south(kRoom) == stone);
  CHECK(parse(kRoom, Rules::Lenient).guesses.size() == 6);
  CHECK(faultsOf(roomWith("10,20", "10,256"), Rules::Lenient) == "colour-range 5:6");
  CHECK(faultsOf("cell B wall image=absent.png\n" + roomMap(), Rules::Lenient) ==
        "image-missing 1:19");
}

TEST_CASE("--lenient lists the crossing of a .ber exit only where the map needs it") {
  CHECK(guessesOf("11111\n1PCE1\n11111", "a.ber").empty());
  CHECK(guessesOf("111111\n1PECC1\n\n111111", "a.ber") ==
        "unreachable-collectible 2:4; empty-line-in-map 3:1");
}

TEST_CASE_FIXTURE(Walls,
                  "damaged at random, a map under --lenient loads closed or has a fault's place") {
  const std::vector<std::string> scraps{"0",
                                        "1",
                                        " ",
                                        "  ",
                                        "\n",
                                        "\n\n",
                                        "\t",
                                        "N",
                                        "E",
                                        "D",
                                        "2",
                                        "3",
                                        "P",
                                        "#",
                                        ",",
                                        "\x80",
                                        "\u00A0",
                                        "\u201C",
                                        "\n3 west.png\n",
                                        "\nDOOR east.png\n",
                                        "\ncell 3 secret\n"};
  Random random(11);
  int guessedLoads = 0;
  int plainLoads = 0;
  for (int trial = 0; trial < 1500; ++trial) {
    std::string rows = randomRows(random, {6, 5}, 0.3, "11D");
    if (random.chance(0.15)) rows = replacedAll(replacedAll(rows, '0', "0 "), '1', "1 ");
    std::string text = kHeader + rows;
    for (int edits = random.below(7); edits > 0; --edits) {
      text.replace(random.below(static_cast<int>(text.size())), random.below(3),
                   scraps[random.below(static_cast<int>(scraps.size()))]);
    }
    CAPTURE(printable(text));
    const LoadResult plain = parse(text);
    const LoadResult loaded = parse(text, Rules::Lenient);
    for (const Diagnostic& guess : loaded.guesses) REQUIRE(guess.place.line > 0);
    if (plain.level) {
      ++plainLoads;
      REQUIRE(loaded.level == plain.level);
      REQUIRE(loaded.guesses.empty());
    } else if (loaded.level) {
      ++guessedLoads;
      REQUIRE_FALSE(loaded.guesses.empty());
      REQUIRE(isClosed(*loaded.level));
      REQUIRE(loaded.level->isOpen(loaded.level->start.position));
    } else {
      REQUIRE(loaded.faults[0].place.line > 0);
      REQUIRE_FALSE(contains(plain.faults[0].hint, "--lenient"));
    }
  }
  CHECK(plainLoads > 100);
  CHECK(guessedLoads > 700);
}

}  // namespace cub::test
