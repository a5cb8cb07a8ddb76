#include "level/level.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "base/diagnostic.hpp"

namespace cub {

int Level::imageOf(int material, double seconds) const {
  const std::vector<int>& frames = materials[material].frames;
  if (frames.size() == 1) return frames[0];
  return frames[static_cast<size_t>(std::fmod(seconds * materials[material].framesPerSecond,
                                              static_cast<double>(frames.size())))];
}

bool Level::contains(glm::dvec2 position) const {
  return position.x >= 0 && position.y >= 0 && position.x < cells.width() &&
         position.y < cells.height();
}

bool Level::isOpen(glm::dvec2 position) const {
  return contains(position) && !typeAt(cellOf(position)).isBlock();
}

bool Level::isAnimated() const {
  return std::ranges::any_of(materials,
                             [](const Material& material) { return material.frames.size() > 1; });
}

bool Level::hasPanels() const {
  return std::ranges::any_of(palette, [](const CellType& type) {
    return !type.panels.empty() || type.shape == Shape::Secret;
  });
}

Pose startingPose(const Level& level, const std::optional<Pose>& asked) {
  if (!asked || level.isOpen(asked->position)) return asked.value_or(level.start);
  throw Failure({"pose-blocked",
                 fmt::format("the pose {} is in a wall or outside the map", poseArgument(*asked)),
                 fmt::format("x counts columns and y rows, from 0; the start is {}",
                             poseArgument(level.start))});
}

}  // namespace cub
