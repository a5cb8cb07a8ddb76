#include "level/level.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "base/diagnostic.hpp"

namespace cub {

int Material::imageAt(double seconds) const {
  if (frames.size() == 1) return frames[0];
  const double frame = std::fmod(seconds * framesPerSecond, static_cast<double>(frames.size()));
  return frames[static_cast<size_t>(frame)];
}

bool Level::isOpen(glm::dvec2 position) const {
  const bool onMap = position.x >= 0 && position.y >= 0 && position.x < cells.width() &&
                     position.y < cells.height();
  return onMap && !typeAt(cellOf(position)).isBlock();
}

bool Level::isAnimated() const {
  return std::ranges::any_of(palette, [](const CellType& type) {
    return std::ranges::any_of(type.faces,
                               [](const Material& face) { return face.frames.size() > 1; });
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
