#pragma once

#include <map>
#include <string>

#include "image/image.hpp"

namespace cub::art {

/// The enemies' sheets, and the fire and sparks of a fight.
std::map<std::string, Image> paintCreatures();

}  // namespace cub::art
