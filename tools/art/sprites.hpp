#pragma once

#include <map>
#include <string>

#include "image/image.hpp"

namespace cub::art {

/// Furniture, things to collect and creatures, by name.
std::map<std::string, Image> paintSprites();

}  // namespace cub::art
