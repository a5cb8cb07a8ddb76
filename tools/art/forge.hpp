#pragma once

#include <map>
#include <string>

#include "image/image.hpp"

namespace cub::art {

/// The forge's surfaces, by name.
std::map<std::string, Image> paintForge();

}  // namespace cub::art
