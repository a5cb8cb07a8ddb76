#pragma once

#include <map>
#include <string>

#include "image/image.hpp"

namespace cub::art {

/// The title's lettering, by name.
std::map<std::string, Image> paintLogo();

}  // namespace cub::art
