#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "core/image/image.hpp"

namespace cub {

/// From the values of an XPM's colours: `#` and hex digits, `None`, or an X11 name in any letter
/// case. As in MiniLibX, anything else is black, and 8 digits are AARRGGBB.
std::vector<Rgba> parseXpmColours(std::span<const std::string_view> values);

/// Reads `#RRGGBBAA`. In MLX42's monochrome mode the colour becomes its grey.
std::optional<Rgba> parseXpm42Colour(std::string_view value, bool monochrome);

/// From a definition such as `s wall c light grey m white`, the text of its richest colour.
std::string_view richestXpmColour(std::string_view definition);

}  // namespace cub
