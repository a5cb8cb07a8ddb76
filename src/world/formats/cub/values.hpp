#pragma once

#include "world/formats/image_library.hpp"

// The values on header lines. Each `value` is a view into its `line`.
namespace cub {

/// Without its trailing comment. A `#` that is part of an existing file's path starts none.
std::string_view withoutComment(std::string_view value, ImageLibrary& images);

/// Whether the author meant a colour, well written or not, and not a path.
bool looksLikeColour(std::string_view value);
/// A colour in any of the ways that people write one, hex digits among them.
std::optional<Rgba> guessColour(std::string_view value);

Rgba readColour(const Line& line, std::string_view value, Findings& findings);
std::optional<glm::ivec2> readWindowSize(const Line& line, std::string_view value,
                                         Findings& findings);

}  // namespace cub
