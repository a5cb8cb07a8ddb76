#include "render/view/view.hpp"

#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include <algorithm>
#include <cmath>

#include "world/level/trigonometry.hpp"

namespace cub {
namespace {

constexpr double kDefaultFov = 66;

double focalLengthOf(const Level& level, const View& view) {
  const glm::dvec2 edge =
      unitCircle(view.fov.value_or(level.fov.value_or(widenedFov(kDefaultFov, view.size))) / 2);
  return view.size.x / 2.0 * edge.x / edge.y;
}

}  // namespace

bool isSeenFromAbove(const Level& level, std::optional<Viewpoint> asked) {
  return asked ? asked == Viewpoint::Top : level.mapStyle == MapStyle::Board;
}

double widenedFov(double fov, glm::ivec2 size) {
  const double widening = std::max(1.0, 0.75 * size.x / size.y);
  return 2 * glm::degrees(std::atan(std::tan(glm::radians(fov) / 2) * widening));
}

Camera::Camera(const Level& level, const View& view)
    : focalLength(focalLengthOf(level, view)),
      centre(glm::dvec2(view.size) / 2.0),
      eye(view.pose.position, view.pose.eyeHeight) {
  const glm::dvec2 ahead = forwardOf(view.pose.heading);
  const glm::dvec2 tilt = unitCircle(view.pose.pitch);
  forward = {ahead * tilt.x / level.cellSize, tilt.y};
  right = glm::dvec3(rightOf(view.pose.heading) / level.cellSize, 0) / focalLength;
  up = glm::dvec3(-ahead * tilt.y / level.cellSize, tilt.x) / focalLength;
}

double Camera::longestRay() const {
  return glm::length(forward) + glm::length(right) * centre.x + glm::length(up) * centre.y;
}

}  // namespace cub
