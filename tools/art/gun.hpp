#pragma once

#include <map>
#include <string>

#include "image/image.hpp"

namespace cub::art {

/// The player's weapon, by name.
std::map<std::string, Image> paintGun();

}  // namespace cub::art
