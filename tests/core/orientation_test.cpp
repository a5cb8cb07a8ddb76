#include "core/image/orientation.hpp"

#include <doctest/doctest.h>

#include <algorithm>

#include "core/image/codec.hpp"
#include "support/maps.hpp"

namespace cub::test {
namespace {

using namespace std::string_literals;

/// 26 bytes of TIFF that hold only the orientation.
std::string exifOf(int orientation, bool bigEndian = true) {
  const auto value = static_cast<char>(orientation);
  return bigEndian ? "MM\0*\0\0\0\10\0\1\1\x12\0\3\0\0\0\1\0"s + value + "\0\0\0\0\0\0"s
                   : "II*\0\10\0\0\0\1\0\x12\1\3\0\1\0\0\0"s + value + "\0\0\0\0\0\0\0"s;
}

/// The start of a JPEG, with XMP before the EXIF.
std::string jpegWith(const std::string& exif) {
  return "\xFF\xD8\xFF\xE1\0\6http\xFF\xE1\0\42Exif\0\0"s + exif + "\xFF\xDA";
}

/// Each texel of a 3x2 image as its stored place, by rows.
std::string placesIn(const Image& image) {
  std::string places;
  for (int y = 0; y < image.height(); ++y) {
    for (const Rgba texel : image.row(y)) places += static_cast<char>('a' + texel.r + 3 * texel.g);
    places += '/';
  }
  return places;
}

}  // namespace

TEST_CASE("a photo is turned upright from each of the eight orientations") {
  constexpr std::array kUpright{"abc/def/",  "cba/fed/",  "fed/cba/",  "def/abc/",
                                "ad/be/cf/", "da/eb/fc/", "fc/eb/da/", "cf/be/ad/"};
  const Image stored = labelledImage({3, 2}, 0);
  for (int orientation = 1; orientation <= 8; ++orientation) {
    const std::string upright = kUpright[orientation - 1];
    CHECK(placesIn(turnUpright(stored, jpegWith(exifOf(orientation)))) == upright);
    CHECK(placesIn(turnUpright(stored, jpegWith(exifOf(orientation, false)))) == upright);
    constexpr size_t kAfterHeader = 33;
    const std::string png =
        encodePng(stored).insert(kAfterHeader, "\0\0\0\32eXIf"s + exifOf(orientation) + "crc!");
    CHECK(placesIn(decodeImage(png, "a.png")) == upright);
  }
}

TEST_CASE("damaged EXIF loses no pixel") {
  const Image stored = labelledImage({3, 2}, 0);
  CHECK(turnUpright(stored, jpegWith(exifOf(9))) == stored);
  CHECK(turnUpright(stored, jpegWith(exifOf(6)).substr(0, 30)) == stored);
  Random random(3);
  for (int trial = 0; trial < 500; ++trial) {
    std::string file = jpegWith(exifOf(6));
    file[random.below(static_cast<int>(file.size()))] = static_cast<char>(random.below(256));
    file.resize(file.size() - random.below(8));
    REQUIRE(std::ranges::is_permutation(turnUpright(stored, file).values(), stored.values()));
  }
}

}  // namespace cub::test
