#pragma once

#include <optional>
#include <string_view>

#include "image/image.hpp"

namespace cub {

/// Reads `#` and hex digits, `None`, or an X11 colour name in any letter case.
std::optional<Rgba> parseXpmColour(std::string_view text);

/// From a definition such as `s wall c light grey m white`, the text of its richest colour.
std::string_view richestXpmColour(std::string_view definition);

}  // namespace cub
