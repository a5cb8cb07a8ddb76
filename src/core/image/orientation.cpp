#include "core/image/orientation.hpp"

#include <algorithm>
#include <string>

namespace cub {
namespace {

constexpr std::string_view kExifHeader("Exif\0\0", 6);

size_t bigEndian(std::string_view bytes) {
  size_t value = 0;
  for (const char byte : bytes) value = value << 8 | static_cast<std::uint8_t>(byte);
  return value;
}

/// The first APP1 segment may hold XMP instead.
std::string_view exifOfJpeg(std::string_view file) {
  constexpr char kStartOfScan = '\xDA';
  for (size_t at = 2;
       at + 4 <= file.size() && file[at] == '\xFF' && file[at + 1] != kStartOfScan;) {
    const size_t length = bigEndian(file.substr(at + 2, 2));
    const std::string_view segment = file.substr(at + 4, length);
    if (file[at + 1] == '\xE1' && segment.starts_with(kExifHeader))
      return segment.substr(kExifHeader.size());
    at += 2 + length;
  }
  return {};
}

std::string_view exifOfPng(std::string_view file) {
  for (size_t at = 8; at + 8 <= file.size();) {
    const size_t length = std::min(bigEndian(file.substr(at, 4)), file.size());
    if (file.substr(at + 4, 4) == "eXIf") return file.substr(at + 8, length);
    at += 12 + length;
  }
  return {};
}

/// From 1, for upright, to 8.
int orientationOf(std::string_view file) {
  std::string_view tiff;
  if (file.starts_with("\xFF\xD8")) tiff = exifOfJpeg(file);
  if (file.starts_with("\x89PNG")) tiff = exifOfPng(file);
  const auto number = [&](size_t at, size_t length) {
    std::string bytes(tiff.substr(std::min(at, tiff.size()), length));
    if (tiff.starts_with("II")) std::ranges::reverse(bytes);
    return bytes.size() == length ? bigEndian(bytes) : 0;
  };
  constexpr size_t kTiffMark = 42;
  constexpr size_t kOrientationTag = 0x112;
  constexpr size_t kShortType = 3;
  if (number(2, 2) != kTiffMark) return 1;
  const size_t directory = number(4, 4);
  for (size_t index = 0, count = number(directory, 2); index < count; ++index) {
    const size_t entry = directory + 2 + 12 * index;
    if (number(entry, 2) != kOrientationTag || number(entry + 2, 2) != kShortType) continue;
    const size_t orientation = number(entry + 8, 2);
    if (orientation >= 1 && orientation <= 8) return static_cast<int>(orientation);
  }
  return 1;
}

}  // namespace

Image turnUpright(Image image, std::string_view file) {
  const int orientation = orientationOf(file);
  if (orientation == 1) return image;
  // Which way the stored rows and columns run.
  const bool transposed = orientation >= 5;
  const bool leftward = orientation == 2 || orientation == 3 || orientation >= 7;
  const bool upward = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
  Image upright(transposed ? glm::ivec2(image.height(), image.width()) : image.size());
  for (int y = 0; y < image.height(); ++y) {
    for (int x = 0; x < image.width(); ++x) {
      const glm::ivec2 to(leftward ? image.width() - 1 - x : x,
                          upward ? image.height() - 1 - y : y);
      upright[transposed ? glm::ivec2(to.y, to.x) : to] = image[{x, y}];
    }
  }
  return upright;
}

}  // namespace cub
