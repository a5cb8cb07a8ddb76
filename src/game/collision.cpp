#include "game/collision.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <cmath>

namespace cub {
namespace {

/// Pushes the disc out of the nearest block, if it overlaps one.
glm::dvec2 pushOut(const Level& level, glm::dvec2 position) {
  // Nearest first: the corner of a block in a flat wall must not deflect a disc sliding past it.
  glm::dvec2 nearest{};
  double distance = kPlayerRadius;
  const glm::ivec2 first = cellOf(position - kPlayerRadius);
  const glm::ivec2 last = cellOf(position + kPlayerRadius);
  for (glm::ivec2 cell = first; cell.y <= last.y; ++cell.y) {
    for (cell.x = first.x; cell.x <= last.x; ++cell.x) {
      if (!level.typeAt(cell).isBlock()) continue;
      const glm::dvec2 point = glm::clamp(position, glm::dvec2(cell), glm::dvec2(cell + 1));
      if (glm::distance(position, point) >= distance) continue;
      distance = glm::distance(position, point);
      nearest = point;
    }
  }
  if (distance >= kPlayerRadius || distance == 0) return position;
  return nearest + (position - nearest) / distance * kPlayerRadius;
}

}  // namespace

glm::dvec2 standClear(const Level& level, glm::dvec2 position) {
  return pushOut(level, pushOut(level, position));  // A corner has two walls.
}

glm::dvec2 slide(const Level& level, glm::dvec2 position, glm::dvec2 motion) {
  // In strides shorter than the radius, the centre never reaches a wall, let alone passes it.
  const int strides = static_cast<int>(std::ceil(glm::length(motion) / (kPlayerRadius / 2)));
  for (int i = 0; i < strides; ++i) {
    position = standClear(level, position + motion / static_cast<double>(strides));
  }
  return position;
}

}  // namespace cub
