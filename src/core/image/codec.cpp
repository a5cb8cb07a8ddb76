#include "core/image/codec.hpp"

#include <fmt/format.h>
#include <glm/ext/vector_uint3_sized.hpp>
#include <png.h>
#include <stb_image.h>
#include <stb_image_write.h>

#include <cstring>
#include <memory>

#include "core/base/diagnostic.hpp"
#include "core/base/limits.hpp"
#include "core/image/orientation.hpp"
#include "core/image/xpm.hpp"

namespace cub {
namespace {

const stbi_uc* dataOf(std::string_view bytes) {
  return reinterpret_cast<const stbi_uc*>(bytes.data());
}

Failure undecodable(const std::string& name, std::string message,
                    std::string hint = "save it again as PNG, XPM, XPM42, JPEG or BMP") {
  return Failure({"image-undecodable", std::move(message), std::move(hint), {name}});
}

/// `load` is the stb_image function that gives channels of this type.
template <typename Channel, typename Load>
Image decodeWithStb(std::string_view bytes, const std::string& name, Load load) {
  glm::ivec2 size{};
  const std::unique_ptr<Channel, decltype(&stbi_image_free)> channels(
      load(dataOf(bytes), static_cast<int>(bytes.size()), &size.x, &size.y, nullptr, 4),
      stbi_image_free);
  if (!channels) {
    const char* reason = stbi_failure_reason();
    throw undecodable(name, fmt::format("this image is damaged or cut short ({})",
                                        reason == nullptr ? "unknown cause" : reason));
  }
  Image image(size);
  const Channel* next = channels.get();
  for (Rgba& texel : image.values()) {
    for (int i = 0; i < 4; ++i, ++next) {
      // stb_image would truncate 16 bits to 8; image editors round.
      texel[i] = static_cast<std::uint8_t>(sizeof(Channel) == 1 ? *next : (*next + 128) / 257);
    }
  }
  return turnUpright(std::move(image), bytes);
}

void append(void* bytes, void* data, int size) {
  static_cast<std::string*>(bytes)->append(static_cast<const char*>(data), size);
}

}  // namespace

glm::ivec2 measureImage(std::string_view bytes, const std::string& name) {
  if (bytes.empty()) throw undecodable(name, "this image file is empty");
  glm::ivec2 size{};
  if (stbi_info_from_memory(dataOf(bytes), static_cast<int>(bytes.size()), &size.x, &size.y,
                            nullptr) != 0) {
    // A BMP stored from the top down has a negative height.
    if (size.y < 0 && size.y >= -kMaxImageSide) size.y = -size.y;
  } else if (isXpm(bytes)) {
    size = measureXpm(bytes, name);
  } else if (bytes.starts_with("\x89PNG")) {
    throw undecodable(
        name,
        fmt::format("this PNG is damaged, or past the limit of {} pixels a side", kMaxImageSide),
        "save it again, and scale it down if it is larger");
  } else if (bytes.starts_with("\xFF\xD8")) {
    throw undecodable(name, "this JPEG is damaged, or of a rare kind such as 12-bit");
  } else if (bytes.starts_with("version https://git-lfs")) {
    throw undecodable(name, "this is Git LFS's pointer to an image, not the image",
                      "fetch the image with 'git lfs pull'");
  } else {
    throw undecodable(name, "this file is not an image in a known format");
  }
  if (size.x > kMaxImageSide || size.y > kMaxImageSide || size.y < 0) {
    throw Failure({"limit-image-size",
                   fmt::format("this image is {}x{}; the limit is {} pixels a side", size.x, size.y,
                               kMaxImageSide),
                   "scale it down",
                   {name}});
  }
  if (size.x < 1 || size.y < 1) throw undecodable(name, "this image has no pixels");
  return size;
}

Image decodeImage(std::string_view bytes, const std::string& name) {
  measureImage(bytes, name);
  const int length = static_cast<int>(bytes.size());
  if (stbi_info_from_memory(dataOf(bytes), length, nullptr, nullptr, nullptr) == 0) {
    return decodeXpm(bytes, name);
  }
  if (bytes.starts_with("\x89PNG") && stbi_is_16_bit_from_memory(dataOf(bytes), length) != 0) {
    return decodeWithStb<stbi_us>(bytes, name, stbi_load_16_from_memory);
  }
  return decodeWithStb<stbi_uc>(bytes, name, stbi_load_from_memory);
}

std::string encodePng(const Image& image, Packing packing) {
  png_image png{.version = PNG_IMAGE_VERSION,
                .width = static_cast<png_uint_32>(image.width()),
                .height = static_cast<png_uint_32>(image.height()),
                .format = PNG_FORMAT_RGBA,
                .flags = packing == Packing::Quick ? PNG_IMAGE_FLAG_FAST : 0U};
  png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
  std::string bytes(size, '\0');
  if (png_image_write_to_memory(&png, bytes.data(), &size, 0, image.values().data(), 0, nullptr) ==
      0)
    throw std::bad_alloc();
  bytes.resize(size);
  bytes.shrink_to_fit();
  return bytes;
}

std::string encodeBmp(const Image& image) {
  const std::vector<glm::u8vec3> opaque(image.values().begin(), image.values().end());
  std::string bytes;
  stbi_write_bmp_to_func(append, &bytes, image.width(), image.height(), 3, opaque.data());
  return bytes;
}

}  // namespace cub
