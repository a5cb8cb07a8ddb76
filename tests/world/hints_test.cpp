#include <doctest/doctest.h>

#include "core/image/codec.hpp"
#include "support/maps.hpp"

namespace cub::test {
namespace {

std::string hintsOf(const std::string& text, Rules rules = Rules::Default,
                    const std::string& file = "map.cub") {
  const LoadResult loaded = parseLevel(file, text, {rules});
  std::string hints;
  for (const Diagnostic& fault : loaded.faults) hints += fault.hint + '\n';
  return hints;
}

}  // namespace

TEST_CASE_FIXTURE(Walls, "--strict advises nothing beyond the subject") {
  std::string hints = hintsOf("111111\n1PGCE1\n111111", Rules::Strict, "a.ber") +
                      hintsOf("11111\n1PEC1\n11111", Rules::Strict, "a.ber");
  for (const std::string& text :
       {roomWith("10N01", "1XN21"), roomWith("10N01", "1DN01"), roomWith("north.png", "brick"),
        roomWith("north.png", "builtin:brick"),
        "B west.png\nDOOR west.png\nDO\nFT\ncell B\n" + roomMap(), roomMap() + "# the end",
        roomMap() + "DO west.png"}) {
    REQUIRE_FALSE(hintsOf(text, Rules::Strict).empty());
    hints += hintsOf(text, Rules::Strict);
  }
  for (const char* advice : {"--lenient", "leave out", "'cell", "builtin:", "DO", "FT", "enemy",
                             "comment", "move the line above", "'S "})
    CHECK_MESSAGE(!contains(hints, advice), hints);
}

TEST_CASE_FIXTURE(Walls, "--lenient is advised only where it would open the map") {
  CHECK(contains(hintsOf(roomWith("10N01", "1XN00")), "--lenient"));
  CHECK(contains(hintsOf("11111\n1PEC1\n11111", Rules::Default, "a.ber"), "--lenient"));
  const std::string hopeless = replaced(roomWith("10N01", "1XN01"), "220", "999");
  for (const std::string& hints :
       {hintsOf(hopeless), hintsOf(hopeless, Rules::Lenient), hintsOf("Dear diary"),
        hintsOf("111111\n1PE1C1\n111111", Rules::Default, "a.ber")}) {
    CHECK_FALSE(hints.empty());
    CHECK_FALSE(contains(hints, "--lenient"));
  }
}

TEST_CASE_FIXTURE(Walls, "a hint fits its case") {
  const auto hintFor = [](const std::string& line) { return hintsOf(line + "\n" + roomMap()); };
  CHECK(contains(hintFor("DOOR west.png"), "did you mean DO?"));
  CHECK(contains(hintFor("B west.png"), "'cell B wall"));
  CHECK(contains(hintFor("R 800x600"), "'R 800 600'"));
  CHECK(contains(hintFor("level fog=#0a141e"), "write it as 10,20,30"));
  CHECK(contains(hintFor("cell p portal glow=1"), "it takes none"));
  CHECK(contains(hintFor("cell c item size=7"), "in that range"));
  CHECK(contains(hintFor("cell c item light=1,2,3"), "glow="));
  CHECK_FALSE(contains(hintFor("cell c item range=3"), " light"));
  CHECK_FALSE(contains(hintsOf(roomWith("10N01", "1#N01")), "cell"));
}

TEST_CASE("a file that is no text is named for what it is") {
  using namespace std::string_literals;
  for (const auto& kind : std::vector<std::pair<std::string, std::string>>{
           {encodePng(Image({1, 1})), "PNG"},
           {"\xFF\xD8\xFF\xE0\0"s, "JPEG"},
           {"PK\3\4\0"s, "zip"},
           {"\177ELF\0"s, "program"},
           {"%PDF-1.7\n", "PDF"},
           {"{\\rtf1 NO a}", "RTF"},
           {"/* XPM */\n", "XPM"},
           {"\xFF\xFEN\0O\0"s, "UTF-16"},
           {"\0N\0O"s, "UTF-16"},
           {"NO north.png\n\0\0\0\0"s, "zero byte"},
       }) {
    const Diagnostic fault = parse(kind.first).faults.at(0);
    CHECK(fault.code == "not-text");
    CHECK(contains(fault.message, kind.second));
    CHECK(contains(fault.hint, "UTF-8") == (kind.second == "UTF-16"));
  }
}

TEST_CASE_FIXTURE(Walls, "--strict wants a name before the extension") {
  for (const char* file : {".cub", "maps/.cub"}) {
    CHECK(faultsOf(roomMap(), Rules::Strict, file) == "strict-file-name 0:0");
    CHECK(faultsOf(roomMap(), Rules::Default, file).empty());
  }
  CHECK(faultsOf(roomMap(), Rules::Strict, ".a.cub").empty());
  CHECK(faultsOf("11111\n1PCE1\n11111", Rules::Strict, "a/.ber") == "strict-file-name 0:0");
}

}  // namespace cub::test
