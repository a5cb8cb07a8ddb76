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

TEST_CASE("base64 gives the test vectors of RFC 4648") {
  constexpr std::array kEncoded{"", "Zg==", "Zm8=", "Zm9v", "Zm9vYg==", "Zm9vYmE=", "Zm9vYmFy"};
  for (size_t length = 0; length < kEncoded.size(); ++length)
    CHECK(base64(std::string_view("foobar", length)) == kEncoded[length]);
  CHECK(base64("\xFB\xFF\xFE") == "+//+");
}

TEST_CASE("a real number is read whole, to the nearest double, and only within range") {
  CHECK(parseNumber<double>("0.1") == 0.1);
  CHECK(parseNumber<double>("-.5e1") == -5);
  CHECK(parseNumber<double>("0e999") == 0);
  CHECK(parseNumber<double>("9007199254740993.0000000000000001") == 9007199254740994.0);
  CHECK(parseNumber<float>("16777217") == 16777216.0F);
  for (const char* text : {"", " 1", "+1", "1,5", "1e", "0x10", "1e999", "-1e999", "1e-999"})
    CHECK_MESSAGE(!parseNumber<double>(text), text);
  CHECK_FALSE(parseNumber<float>("1e39"));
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
