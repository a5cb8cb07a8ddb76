#pragma once

#include <string_view>

#include "core/image/image.hpp"

namespace cub {

/// Turns a photo upright, as the EXIF data in its JPEG or PNG `file` says. With none, or with
/// damaged data, it stays as it is.
Image turnUpright(Image image, std::string_view file);

}  // namespace cub
