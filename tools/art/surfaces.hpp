#pragma once

#include <map>
#include <string>

#include "image/image.hpp"

namespace cub::art {

/// Walls, floors, ceilings and doors, by name.
std::map<std::string, Image> paintSurfaces();

}  // namespace cub::art
