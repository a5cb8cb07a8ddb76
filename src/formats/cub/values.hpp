#pragma once

#include "formats/findings.hpp"

// The numbers on header lines. Each `value` is a view into its `line`.
namespace cub {

/// Whether the author meant a colour, well written or not, and not a path.
bool looksLikeColour(std::string_view value);

Rgba readColour(const Line& line, std::string_view value, Findings& findings);
glm::ivec2 readWindowSize(const Line& line, std::string_view value, Findings& findings);

}  // namespace cub
