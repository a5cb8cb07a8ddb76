#include "level/level.hpp"

#include <fmt/core.h>
#include <glm/common.hpp>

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

Rgba Level::edgeColour(glm::ivec2 cell, int side) const {
  return edgeColours[side % 2 == 0 ? 1 : 0][cell + glm::max(kNeighbours[side], 0)];
}

Pose poseForUser(const Level& level, Pose pose) {
  if (!level.fileFrame) return pose;
  pose.position = level.fileFrame->origin +
                  pose.position * level.cellSize * glm::dvec2(1, -1) * level.fileFrame->wallHeight;
  pose.heading = wrapHeading(90 - pose.heading);
  return pose;
}

Pose poseFromUser(const Level& level, Pose pose) {
  if (!level.fileFrame) return pose;
  pose.position = (pose.position - level.fileFrame->origin) /
                  (level.cellSize * glm::dvec2(1, -1) * level.fileFrame->wallHeight);
  pose.heading = wrapHeading(90 - pose.heading);
  return pose;
}

Pose startingPose(const Level& level, const std::optional<Pose>& asked) {
  if (!asked) return level.start;
  Pose pose = poseFromUser(level, *asked);
  pose.eyeHeight = level.start.eyeHeight;
  if (level.isOpen(pose.position)) return pose;
  throw Failure({"pose-blocked",
                 fmt::format("the pose {} is in a wall or outside the map", poseArgument(*asked)),
                 fmt::format("{}; the start is {}",
                             level.fileFrame ? "give it in the file's own units"
                                             : "x counts columns and y rows, from 0",
                             poseArgument(poseForUser(level, level.start)))});
}

}  // namespace cub
