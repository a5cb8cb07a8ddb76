#include "view/view.hpp"

#include <algorithm>

namespace cub {
namespace {

constexpr double kDefaultFov = 66;  // At 4:3. A wider picture sees more at its sides.

double focalLengthOf(const View& view) {
  const double width =
      view.fov ? view.size.x : std::min<double>(view.size.x, view.size.y * 4.0 / 3);
  const glm::dvec2 edge = unitCircle(view.fov.value_or(kDefaultFov) / 2);
  return width / 2 * edge.x / edge.y;
}

}  // namespace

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
