#pragma once

#include <map>
#include <string>

#include "image/image.hpp"

namespace cub::art {

/// Skies and water, by name.
std::map<std::string, Image> paintScenery();

}  // namespace cub::art
