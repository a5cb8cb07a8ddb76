#pragma once

#include <map>
#include <string>

#include "image/image.hpp"

namespace cub::art {

/// Doors that need a key, by name.
std::map<std::string, Image> paintLockedDoors();

}  // namespace cub::art
