#include "core/image/orientation.hpp"

#include <libexif/exif-data.h>

#include <memory>
#include <string>

namespace cub {
namespace {

constexpr std::string_view kExifHeader("Exif\0\0", 6);
constexpr size_t kLongestExif = 65'535;

size_t bigEndian(std::string_view bytes) {
  size_t value = 0;
  for (const char byte : bytes) value = value << 8 | static_cast<std::uint8_t>(byte);
  return value;
}

/// libexif would look only at a JPEG's first APP1 segment, which may hold XMP instead.
std::string exifOfJpeg(std::string_view file) {
  constexpr char kStartOfScan = '\xDA';
  for (size_t at = 2;
       at + 4 <= file.size() && file[at] == '\xFF' && file[at + 1] != kStartOfScan;) {
    const size_t length = bigEndian(file.substr(at + 2, 2));
    const std::string_view segment = file.substr(at + 4, length);
    if (file[at + 1] == '\xE1' && segment.starts_with(kExifHeader)) return std::string(segment);
    at += 2 + length;
  }
  return {};
}

std::string exifOfPng(std::string_view file) {
  for (size_t at = 8; at + 8 <= file.size();) {
    const size_t length = std::min(bigEndian(file.substr(at, 4)), file.size());
    if (file.substr(at + 4, 4) == "eXIf")
      return std::string(kExifHeader).append(file.substr(at + 8, std::min(length, kLongestExif)));
    at += 12 + length;
  }
  return {};
}

/// From 1, for upright, to 8.
int orientationOf(std::string_view file) {
  std::string exif;
  if (file.starts_with("\xFF\xD8")) exif = exifOfJpeg(file);
  if (file.starts_with("\x89PNG")) exif = exifOfPng(file);
  if (exif.empty()) return 1;
  const std::unique_ptr<ExifData, decltype(&exif_data_unref)> data(
      exif_data_new_from_data(reinterpret_cast<const unsigned char*>(exif.data()),
                              static_cast<unsigned>(exif.size())),
      exif_data_unref);
  const ExifEntry* entry =
      data ? exif_content_get_entry(data->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : nullptr;
  if (entry == nullptr || entry->format != EXIF_FORMAT_SHORT || entry->size < 2) return 1;
  const int orientation = exif_get_short(entry->data, exif_data_get_byte_order(data.get()));
  return orientation >= 1 && orientation <= 8 ? orientation : 1;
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
