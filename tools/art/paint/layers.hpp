#pragma once

#include <functional>
#include <optional>

#include "core/base/parallel.hpp"
#include "paint/pattern.hpp"

// Ways to fill pictures and to put them together.
namespace cub::art {

/// A grid of what `valueAt` gives for each texel, worked out on all cores.
template <typename Function>
auto filled(glm::ivec2 size, const Function& valueAt) {
  Grid<decltype(valueAt(size))> grid(size);
  parallelFor(size.y, [&](int y) {
    for (int x = 0; x < size.x; ++x) grid[{x, y}] = valueAt(glm::ivec2(x, y));
  });
  return grid;
}

/// As `filled`, given each texel's middle, from 0 to 1 across the grid.
template <typename Function>
auto sampled(glm::ivec2 size, const Function& valueAt) {
  return filled(size, [&](glm::ivec2 at) { return valueAt((vec2(at) + 0.5F) / vec2(size)); });
}

/// Clear wherever `colourAt` gives nothing.
Image cutOut(int side, const std::function<std::optional<vec3>(vec2 uv)>& colourAt);
Image stacked(Image under, const Image& top);
/// Adds a dark line one texel wide around the solid parts.
Image outlined(const Image& image);
/// Lays the frames side by side.
Image strip(int frames, const std::function<Image(int frame)>& frameAt);

}  // namespace cub::art
