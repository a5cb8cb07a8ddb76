#pragma once

#include <map>
#include <string>

#include "image/image.hpp"

namespace cub::art {

/// The crypt's masonry and bones, by name.
std::map<std::string, Image> paintCrypt();

}  // namespace cub::art
