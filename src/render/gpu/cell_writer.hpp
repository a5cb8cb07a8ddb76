#pragma once

#include <algorithm>

#include "render/gl/texture.hpp"

namespace cub::gpu {

/// Sends `texelAt` some cells to a texture of the map's size. Those near each other in a row go
/// together with the ones between, as a call costs more than many texels.
template <typename TexelAt>
void writeCells(gl::Texture& texture, std::vector<glm::ivec2> cells, TexelAt texelAt) {
  constexpr int kWidestGap = 8;
  std::ranges::sort(cells, RowOrder());
  std::vector<decltype(texelAt(glm::ivec2()))> texels;
  for (size_t index = 0; index < cells.size(); ++index) {
    const glm::ivec2 first = cells[index];
    while (index + 1 < cells.size() && cells[index + 1].y == first.y &&
           cells[index + 1].x <= cells[index].x + kWidestGap)
      ++index;
    texels.clear();
    for (int x = first.x; x <= cells[index].x; ++x) texels.push_back(texelAt({x, first.y}));
    texture.write(texels.data(), {texels.size(), 1}, {first, 0});
  }
}

}  // namespace cub::gpu
