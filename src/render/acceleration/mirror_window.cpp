#include "render/acceleration/mirror_window.hpp"

#include <glm/common.hpp>

#include <set>

#include "world/level/cell_walk.hpp"

namespace cub {

std::optional<MirrorWindow> mirrorWindowOf(const Level& level) {
  std::set<int> images;
  for (const CellType& type : level.palette) {
    if (type.shape != Shape::Mirror) continue;
    for (int side = 0; side < 4; ++side)
      images.insert_range(level.materials[type.faces[side]].frames);
  }
  if (images.size() != 1) return std::nullopt;

  const Image& image = level.images[*images.begin()];
  glm::ivec2 low = image.size();
  glm::ivec2 high(-1);
  forEachCell({0, 0}, image.size() - 1, [&](glm::ivec2 texel) {
    if (!isClear(image[texel])) return;
    low = glm::min(low, texel);
    high = glm::max(high, texel);
  });
  if (high.x < 0) return std::nullopt;
  bool isEven = true;
  forEachCell(low, high, [&](glm::ivec2 texel) { isEven = isEven && image[texel] == image[low]; });
  if (!isEven) return std::nullopt;

  glm::vec4 bounds = glm::vec4(low, high + 1) / glm::vec4(image.size(), image.size());
  for (int edge = 0; edge < 4; ++edge) {
    if (bounds[edge] == 0 || bounds[edge] == 1) bounds[edge] = (bounds[edge] - 0.5F) * 1e6F;
  }
  return MirrorWindow{bounds, glm::vec3(image[low]) / 255.0F};
}

}  // namespace cub
