#pragma once

#include <string>
#include <string_view>

#include "core/image/image.hpp"

// Images are recognised by content. `name` is for messages. All of these throw Failure.
namespace cub {

/// Reads only the header, and refuses a size past the limit.
glm::ivec2 measureImage(std::string_view bytes, const std::string& name);
/// A photo comes upright, which may swap its sides.
Image decodeImage(std::string_view bytes, const std::string& name);

enum class Packing { Quick, Small };
std::string encodePng(const Image& image, Packing packing = Packing::Quick);
/// 24 bits a pixel: opacity is dropped.
std::string encodeBmp(const Image& image);

}  // namespace cub
