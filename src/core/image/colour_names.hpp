#pragma once

#include <optional>
#include <string_view>

#include "core/image/image.hpp"

namespace cub {

/// The colour that X11 gives a name. Blanks and letter case do not count.
std::optional<Rgba> colourNamed(std::string_view name);

}  // namespace cub
