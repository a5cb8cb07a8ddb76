#pragma once

#include <map>
#include <string>

#include "image/image.hpp"

namespace cub::art {

/// The surfaces of the palace and the observatory, by name.
std::map<std::string, Image> paintPalace();

}  // namespace cub::art
