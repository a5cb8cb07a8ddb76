#include "core/base/text.hpp"

#include <doctest/doctest.h>

#include "core/base/diagnostic.hpp"

namespace cub::test {

TEST_CASE("every line ending ends a line, and a byte-order mark is skipped") {
  LineReader lines("\xEF\xBB\xBFone\r\ntwo\rthree\n\nfive");
  for (const std::string_view expected : {"one", "two", "three", "", "five"}) {
    CHECK(lines.next().value().text == expected);
  }
  CHECK_FALSE(lines.next());
}

TEST_CASE("printable text cannot steer a terminal") {
  CHECK(printable("a\x1b[2J\tb") == "a␛[2J␉b");
  CHECK(printable("\xC2\x9B\xE2\x80\x8F") == "��");
  CHECK(printable("caf\xE9") == "caf�");
  CHECK(printable("café") == "café");
}

TEST_CASE("a diagnostic shows place, line, caret and hint") {
  const Line line{"NO é x", 3};
  CHECK(describe({"code", "cause", "mend", placeOf("a.cub", line, line.text.substr(6))}) ==
        "a.cub:3:6: cause\n"
        "    3 | NO é x\n"
        "      |      ^\n"
        "  hint: mend\n");
}

TEST_CASE("a long line is cut to the part around the caret") {
  const std::string text = std::string(5000, '0') + "X" + std::string(5000, '0');
  const ExcerptLine shown = placeOfColumn("a.cub", {text, 1}, 5000).excerpt[0];
  CHECK(shown.text.size() < 120);
  CHECK(shown.text[shown.caret] == 'X');
}

}  // namespace cub::test
