#include "view/view.hpp"

#include <glm/trigonometric.hpp>

#include <algorithm>
#include <cmath>

namespace cub {
namespace {

constexpr double kDefaultFov = 66;

double focalLengthOf(const View& view) {
  const glm::dvec2 edge =
      unitCircle((view.fov ? *view.fov : widenedFov(kDefaultFov, view.size)) / 2);
  return view.size.x / 2.0 * edge.x / edge.y;
}

}  // namespace

double widenedFov(double fov, glm::ivec2 size) {
  const double widening = std::max(1.0, 0.75 * size.x / size.y);
  return 2 * glm::degrees(std::atan(std::tan(glm::radians(fov) / 2) * widening));
}

Camera::Camera(const View& view)
    : focalLength(focalLengthOf(view)),
      centre(glm::dvec2(view.size) / 2.0),
      eye(view.pose.position, view.pose.eyeHeight) {
  const glm::dvec2 ahead = forwardOf(view.pose.heading);
  const glm::dvec2 tilt = unitCircle(view.pose.pitch);
  forward = {ahead * tilt.x, tilt.y};
  right = glm::dvec3(rightOf(view.pose.heading), 0) / focalLength;
  up = glm::dvec3(-ahead * tilt.y, tilt.x) / focalLength;
}

}  // namespace cub
