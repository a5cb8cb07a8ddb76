#pragma once

#include "core/base/files.hpp"
#include "core/image/image.hpp"

namespace cub {

/// Writes cub3D-0001.png, or the first later number that is free. Throws Failure.
fs::path saveScreenshot(const Image& picture);

}  // namespace cub
