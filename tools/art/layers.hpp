#pragma once

#include <optional>

#include "paint.hpp"

// Pictures with clear parts, and ways to put them together.
namespace cub::art {

/// Clear wherever `colourAt` gives nothing.
Image cutOut(int side, const std::function<std::optional<vec3>(vec2 uv)>& colourAt);
Image stacked(Image under, const Image& top);
/// Adds a dark line one texel wide around the solid parts.
Image outlined(const Image& image);
/// Lays the frames side by side.
Image strip(int frames, const std::function<Image(int frame)>& frameAt);

}  // namespace cub::art
