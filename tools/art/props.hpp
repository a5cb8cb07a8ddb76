#pragma once

#include <map>
#include <string>

#include "image/image.hpp"

namespace cub::art {

/// Ornaments and the fire jet, by name.
std::map<std::string, Image> paintProps();

}  // namespace cub::art
