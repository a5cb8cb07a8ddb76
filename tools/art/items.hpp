#pragma once

#include <map>
#include <string>

#include "image/image.hpp"

namespace cub::art {

/// Keys, supplies and treasure, by name.
std::map<std::string, Image> paintItems();

}  // namespace cub::art
