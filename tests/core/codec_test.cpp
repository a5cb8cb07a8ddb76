#include "core/image/codec.hpp"

#include <doctest/doctest.h>

#include "support/maps.hpp"
#include "support/scratch.hpp"

namespace cub::test {
namespace {

constexpr Rgba kRed{255, 0, 0, 255};
constexpr Rgba kBlue{0, 0, 255, 255};
constexpr const char* kXpm =
    "/* XPM */\nstatic char *a[] = {\n\"2 1 2 1\",\n\"r c #FF0000\",\n\"b c #0000FF\",\n\"rb\"};\n";

std::vector<Rgba> pixelsOf(std::string_view bytes) {
  const Image image = decodeImage(bytes, "image");
  return {image.values().begin(), image.values().end()};
}

Diagnostic faultIn(std::string_view bytes) {
  return faultFrom([&] { decodeImage(bytes, "image"); });
}

}  // namespace

TEST_CASE("XPM files are read as people's tools write them") {
  for (const std::string& file : {
           std::string(kXpm),
           replaced(kXpm, "/* XPM */\n", ""),
           replacedAll(kXpm, '\n', "\r\n"),
           "\xEF\xBB\xBF" + std::string(kXpm),
           replaced(kXpm, "\"rb\"", "/* a \"quoted\" word */\n// \"another\"\n\"rb\""),
           replaced(kXpm, "r c #FF0000", "r\ts wall\tm white\tc\tRed"),
           replaced(kXpm, "2 1 2 1", "2, 1, 2, 1"),
           replaced(kXpm, "2 1 2 1", "2 1 2 1 0 0 XPMEXT"),
           std::string(R"("2 1 2 1", "\ c red", "  c blue", "\ ")"),
           std::string(R"("2 1 2 2", "/* c red", "// c blue", "/*//")"),
           std::string(R"("2 1 2 3", "a b c red", " c  c blue", "a b c ")"),
           std::string("!XPM42\n2 1 2 2 c\n.  #FF0000FF\n   #0000FFFF\n.   \n"),
           std::string("!XPM42\r\n2 1 2 1 c\r\n\" #FF0000FF\r\n# #0000FFFF\r\n\"#"),
       }) {
    CAPTURE(file);
    CHECK(pixelsOf(file) == std::vector{kRed, kBlue});
  }
}

TEST_CASE("XPM colours") {
  const auto colourOf = [](const char* text) {
    return pixelsOf(replaced(kXpm, "#FF0000", text))[0];
  };
  CHECK(colourOf("#1aF") == Rgba(0x11, 0xAA, 0xFF, 255));
  CHECK(colourOf("#12345678") == Rgba(0x34, 0x56, 0x78, 0xED));
  CHECK(colourOf("#FF00") == Rgba(0, 255, 0, 255));
  CHECK(colourOf("#0x102030 junk") == Rgba(16, 32, 48, 255));
  CHECK(colourOf("opaque") == Rgba(0, 0, 0, 255));
  CHECK(colourOf("#FFFF80800000") == Rgba(255, 128, 0, 255));
  CHECK(colourOf("gray33") == Rgba(84, 84, 84, 255));
  CHECK(colourOf("grey50") == Rgba(127, 127, 127, 255));
  CHECK(colourOf("Gray70") == Rgba(179, 179, 179, 255));
  CHECK(colourOf("gray90") == Rgba(229, 229, 229, 255));
  CHECK(colourOf("SteelBlue4") == Rgba(54, 100, 139, 255));
  CHECK(colourOf("hotpink3") == Rgba(205, 96, 144, 255));
  CHECK(colourOf("light slate grey") == Rgba(119, 136, 153, 255));
  CHECK(colourOf("None") == Rgba(0));
  CHECK(colourOf("#None") == Rgba(0));
}

TEST_CASE("an XPM's top byte is opacity or transparency, whichever shows the picture") {
  const auto pair = [](const char* first, const char* second) {
    return pixelsOf(replaced(replaced(kXpm, "#0000FF", second), "#FF0000", first));
  };
  const std::vector redOnClear{kRed, Rgba(0)};
  CHECK(pair("#FFFF0000", "#00000000") == redOnClear);
  CHECK(pair("#00FF0000", "#FF000000") == redOnClear);
  CHECK(pair("#FF0000", "#FF000000") == redOnClear);
  CHECK(pair("#FFFF0000", "None") == redOnClear);
  CHECK(pair("#00FF0000", "None") == redOnClear);
  CHECK(pair("#00FF0000", "#FFFFFFFF") == std::vector{kRed, Rgba(255, 255, 255, 0)});
  CHECK(pair("#FFFF0000", "#FF0000FF") == std::vector{kRed, kBlue});
  CHECK(pair("#00FF0000", "#000000FF") == std::vector{kRed, kBlue});
  CHECK(pair("#FFFF0000", "#0000FF") == std::vector{kRed, kBlue});
  CHECK(pair("#00000000", "#00000000")[0].a == 255);
  CHECK(pair("#FF000000", "#FF000000")[0].a == 255);
}

TEST_CASE("an XPM's unknown long key is black, as in MiniLibX") {
  CHECK(pixelsOf(R"("2 1 1 3", "aaa c red", "aaabbb")") == std::vector{kRed, Rgba(0, 0, 0, 255)});
}

TEST_CASE("XPM42 is RRGGBBAA, and grey in its m mode") {
  const std::string file = "!XPM42\n2 1 2 1 c\na #C8643280\nb #FFFFFFFF\nab\n";
  CHECK(pixelsOf(file)[0] == Rgba(200, 100, 50, 128));
  CHECK(pixelsOf(replaced(file, "1 c", "1 m")) ==
        std::vector{Rgba(122, 122, 122, 128), Rgba(254, 254, 254, 255)});
  CHECK(faultIn(replaced(file, "#C8643280", "bleu")).place.line == 3);
}

TEST_CASE("a broken XPM gives its own line and column") {
  const auto where = [](const std::string& file) {
    const Place place = faultIn(file).place;
    return std::pair(place.line, place.column);
  };
  CHECK(where(replaced(kXpm, "2 1 2 1", "2 x 2 1")) == std::pair(3, 4));
  CHECK(where(replaced(kXpm, "c #0000FF", "")) == std::pair(5, 2));
  CHECK(where(replaced(kXpm, "\"rb\"", "\"r?\"")) == std::pair(6, 3));
  CHECK(where(replaced(kXpm, "\"rb\"", "\"r\"")) == std::pair(6, 3));
  CHECK(where(replaced(kXpm, "\"rb\"", "\"rb")) == std::pair(6, 1));
  CHECK(contains(faultIn(replaced(kXpm, "2 1 2 1", "2 2 2 1")).message, "ends where a row"));
}

TEST_CASE("an image past the limit is refused from its header") {
  CHECK(faultIn(replaced(kXpm, "2 1 2 1", "8193 1 2 1")).code == "limit-image-size");
  CHECK(faultIn(encodePng(Image({1, 8193}))).code == "limit-image-size");
}

TEST_CASE("PNG and BMP come back as written, and damage is refused") {
  const Image image = labelledImage({7, 5}, 9);
  CHECK(decodeImage(encodePng(image), "a") == image);
  CHECK(decodeImage(encodeBmp(image), "a") == image);
  CHECK(faultIn(encodePng(image).substr(0, 60)).code == "image-undecodable");
  CHECK(faultIn("just some words").code == "image-undecodable");
  CHECK(faultIn("").code == "image-undecodable");
}

}  // namespace cub::test
