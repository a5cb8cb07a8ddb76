#include <doctest/doctest.h>

#include "support/maps.hpp"
#include "support/scratch.hpp"

namespace cub::test {

TEST_CASE_FIXTURE(Walls, "a subject map loads the same under all three rules") {
  const std::string text = kHeader + std::string("  111\n111E1\n1001\n1111");
  const Level level = levelOf(text, Rules::Strict);
  CHECK(level.cells.size() == glm::ivec2(5, 4));
  CHECK(level.start == Pose{{3.5, 1.5}, 90});
  CHECK(level.typeAt({0, 0}).shape == Shape::Outside);
  CHECK(level.typeAt({2, 0}).shape == Shape::Wall);
  CHECK(level.typeAt({1, 2}).shape == Shape::Open);
  CHECK(levelOf(text, Rules::Default) == level);
  CHECK(levelOf(text, Rules::Lenient) == level);
}

TEST_CASE_FIXTURE(Walls, "the subject allows any order, spacing and empty lines") {
  CHECK(faultsOf(
            "\nC    1,2,3\n\n\nEA east.png\nF 0,0,255\nWE west.png\nSO south.png\nNO north.png\n" +
                std::string(kRoom) + "\n\n",
            Rules::Strict)
            .empty());
  CHECK(faultsOf(kHeader + std::string(" 1\n1N1  \n 1\n"), Rules::Strict).empty());
}

TEST_CASE_FIXTURE(Walls, "files as people save them load as the clean one, except under --strict") {
  fs::create_directory("my é");
  fs::copy("north.png", "my é/north wall.png");
  const Level clean = levelOf(roomMap());
  for (const std::string& text : {
           replacedAll(roomMap(), '\n', "\r\n"),
           replacedAll(roomMap(), '\n', "\r"),
           replacedAll(roomMap(), '\n', " \t\n"),
           "\xEF\xBB\xBF" + roomMap(),
           "# a comment, 1111\n" + roomMap(),
           roomMap() + "   \n",
           roomWith("\n\n", "\n  \n"),
           roomWith("NO ", "  NO\t"),
           roomWith("NO ", "no "),
           roomWith("10,20,30", "10 , 20,\t30"),
           roomWith("north.png", ".\\north.png"),
           roomWith("north.png", "my é/north wall.png"),
       }) {
    CAPTURE(text);
    CHECK(levelOf(text) == clean);
    CHECK_FALSE(parse(text, Rules::Strict).level);
  }
}

TEST_CASE_FIXTURE(Walls, "each kind of fault has its code and place") {
  for (const auto& fault : std::vector<std::pair<std::string, std::string>>{
           {"", "empty-file 1:1"},
           {std::string("N\0O\0", 4), "not-text 1:2"},
           {kHeader, "no-map 7:1"},
           {roomWith("SO south.png\n", ""), "missing-element 7:1"},
           {roomWith("SO south.png", "SO"), "missing-value 2:3"},
           {roomWith("\n\n", "\nF 1,2,3\n"), "duplicate-element 7:1"},
           {roomWith("\n\n", "\nMUSIC a.ogg\n"), "unknown-identifier 7:1"},
           {roomWith("\n\n", "\nR 0 600\n"), "window-size 7:3"},
           {roomWith("\n\n", "\nR 8 6 1\n"), "window-size 7:7"},
           {roomWith("10,20,30", "10,256,30"), "colour-range 5:6"},
           {roomWith("10,20,30", "10,-1,30"), "colour-range 5:6"},
           {roomWith("10,20,30", "10,20,4294967296"), "colour-range 5:9"},
           {roomWith("10,20,30", "10,20"), "colour-syntax 5:3"},
           {roomWith("10,20,30", "10,,30"), "colour-syntax 5:6"},
           {roomWith("10,20,30", "10,2 0,30"), "colour-syntax 5:6"},
           {roomWith("10,20,30", "10,20,30,"), "colour-syntax 5:11"},
           {roomWith("north.png", "absent.png"), "image-missing 1:4"},
           {roomWith("north.png", "."), "not-a-file 1:4"},
           {roomWith("10N01", "10001"), "no-start 8:1"},
           {roomWith("10N01", "10NS1"), "several-starts 10:4"},
           {roomWith("10N01", "1éNX1"), "unknown-character 10:2; unknown-character 10:4"},
           {roomWith("10N01", "12N01"), "sprite-without-image 10:2"},
           {roomWith("10N01", "1\tN01"), "tab-in-map 10:2"},
           {roomWith("10N01", "10N00"), "open-map 10:5"},
           {roomWith("10N01", "10N0D"), "open-map 10:5"},
           {roomWith("10N01", "10N0"), "open-map 10:4"},
           {roomWith("11111", "10001"), "open-map 8:2"},
           {roomMap() + "1101\n", "open-map 13:3"},
           {kHeader + std::string("11111\n1N001\n10 01\n10001\n11111"), "open-map 9:3"},
           {roomWith("10N01\n", "10N01\n\n"), "empty-line-in-map 11:1"},
           {roomWith("C 200,210,220\n", "") + "C 1,2,3\n", "map-not-last 12:1"},
           {roomMap() + "# the end\n", "map-not-last 13:1"},
           {roomMap() + "\nthe end\n", "map-not-last 14:1"},
       }) {
    CAPTURE(fault.first);
    CHECK(faultsOf(fault.first) == fault.second);
    CHECK_FALSE(parse(fault.first, Rules::Strict).level);
  }
}

TEST_CASE_FIXTURE(Walls, "the name must end in .cub") {
  CHECK(parseLevel("map.txt", roomMap()).faults.at(0).code == "file-extension");
  CHECK(parseLevel("map.CUB", roomMap()).level);
  CHECK_FALSE(parseLevel("map.CUB", roomMap(), {Rules::Strict}).level);
}

TEST_CASE_FIXTURE(Walls, "independent faults come in one run, in order, and capped") {
  CHECK(faultsOf(replaced(replaced(roomWith("north.png", "no.png"), "220", "999"), "10N01",
                          "00N01")) == "image-missing 1:4; colour-range 6:11; open-map 10:1");
  const auto faults = parse(replacedAll(std::string(500, '\n'), '\n', "what\n") + roomMap()).faults;
  CHECK(faults.size() == 21);
  CHECK(faults.back().code == "too-many-faults");
}

TEST_CASE_FIXTURE(Walls, "faults teach") {
  const auto told = [](const std::string& text) { return describe(parse(text).faults.at(0)); };
  CHECK(contains(told(roomWith("10N01", "10N00")),
                 "    9 | 10001\n   10 | 10N00\n      |     ^\n   11 | 10001\n"));
  CHECK(contains(told(roomWith("\n\n", "\nSO east.png\n")), "map.cub:2:1: note: first given here"));
  CHECK(contains(told(roomWith("WE ", "EW ")), "did you mean WE?"));
  CHECK(faultsOf(roomWith("WE ", "EW ")) == "unknown-identifier 3:1");
  CHECK(contains(told(roomWith("F 10", "F10")), "put a space after F"));
  if (!fs::exists("North.PNG")) {  // Windows and macOS do not mind the case.
    CHECK(contains(told(roomWith("north.png", "North.PNG")), "looked for 'North.PNG'"));
    CHECK(contains(told(roomWith("north.png", "North.PNG")),
                   "'north.png' differs only in letter case"));
  }
  CHECK(contains(told(roomWith("north.png", "builtin:brik")), "builtin:brick"));
  CHECK(contains(told(roomWith("10N01", "1XN01")), "--lenient"));
  save("bad.xpm", "/* XPM */\n\"1 1 1 1\",\n\"a c red\",\n\"b\"");
  CHECK(told(roomWith("north.png", "bad.xpm")).starts_with("bad.xpm:4:2: no colour has the key"));
}

TEST_CASE_FIXTURE(Walls, "the 2020 edition needs R and S together under --strict") {
  const std::string sprites = roomWith("10N01", "12N01");
  CHECK(levelOf("R 800 600\nS west.png\n" + sprites, Rules::Strict).windowSize ==
        glm::ivec2(800, 600));
  CHECK(faultsOf("R 800 600\n" + sprites, Rules::Strict) == "missing-element 9:1");
  CHECK(faultsOf("S west.png\n" + sprites, Rules::Strict) == "strict-bonus 1:1");
  CHECK(levelOf("R 99999999999 1\n" + roomMap()).windowSize.value().x > 1'000'000);
}

TEST_CASE_FIXTURE(Walls, "bonus syntax loads by default and not under --strict") {
  for (const std::string& text : {
           roomWith("10N01", "1DNd1"),
           "DO west.png\n" + roomMap(),
           "D west.png\n" + roomMap(),
           "DR west.png\n" + roomMap(),
           "2 west.png east.png\n" + roomWith("10N01", "12N01"),
           "FT west.png\n" + roomMap(),
           roomWith("C 200,210,220", "CT west.png"),
           roomWith("10,20,30", "west.png"),
           roomWith("north.png", "north.png west.png"),
       }) {
    CAPTURE(text);
    CHECK(faultsOf(text).empty());
    CHECK_FALSE(parse(text, Rules::Strict).level);
  }
}

TEST_CASE_FIXTURE(
    Walls, "an image is sought from the map's folder, its ancestors, then the working directory") {
  const auto northWidth = [] {
    const Level level = levelOrFailure(loadLevel("../a/b/map.cub"));
    return level.images[level.imageOf(level.palette[0].faces[kFaceNorth], 0)].width();
  };
  save("a/b/map.cub", roomWith("north.png", "wall"));
  fs::create_directory("work");
  fs::current_path("work");
  fs::copy("../north.png", "wall");
  CHECK(northWidth() == 64);
  fs::copy("../east.png", "../a/wall");
  CHECK(northWidth() == 37);
  fs::copy("../west.png", "../a/b/wall");
  CHECK(northWidth() == 16);
  CHECK_FALSE(loadLevel("../a/b/map.cub", {Rules::Strict}).level);
}

TEST_CASE_FIXTURE(Walls, "limits are named, and reached before they are passed") {
  CHECK(faultsOf(kHeader + emptyRows({16'384, 3})).empty());
  CHECK(faultsOf(kHeader + emptyRows({16'385, 3})) == "limit-map-side 8:16385");
  CHECK(faultsOf(kHeader + emptyRows({3, 16'385})) == "limit-map-side 16392:1");
  CHECK(faultsOf(kHeader + std::string(16'000, '1') +
                 replacedAll(std::string(2000, '\n'), '\n', "\n1")) == "limit-map-cells 2008:1");
  for (const char* name : {"north.png", "south.png", "west.png"})
    save(name, "/* XPM */ \"8192 8192 1 1\"");
  CHECK(faultsOf(roomMap()) == "limit-image-budget 3:4");
}

TEST_CASE_FIXTURE(Walls, "damaged at random, a map is refused with a place or loads closed") {
  Random random(5);
  int loads = 0;
  for (int trial = 0; trial < 1500; ++trial) {
    std::string text = kHeader + randomRows(random, {6, 5}, 0.3);
    for (int edits = 1 + random.below(2); edits > 0; --edits) {
      text.replace(random.below(static_cast<int>(text.size())), random.below(2), random.below(3),
                   random.pick(std::string_view("01 \n\r\tND2,#\x1b\x80\xC3")));
    }
    CAPTURE(printable(text));
    const LoadResult loaded = parse(text);
    if (parse(text, Rules::Strict).level) REQUIRE(loaded.level);
    if (!loaded.level) {
      REQUIRE(loaded.faults[0].place.line > 0);
      REQUIRE_FALSE(contains(describe(loaded.faults[0]), "\x1b"));
      continue;
    }
    ++loads;
    REQUIRE(levelOf(text, Rules::Lenient) == *loaded.level);
    REQUIRE(isClosed(*loaded.level));
  }
  CHECK(loads > 50);
}

}  // namespace cub::test
