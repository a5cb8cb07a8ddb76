#include "world/level/pose.hpp"

#include <fmt/format.h>
#include <glm/common.hpp>

#include <cmath>

#include "world/level/trigonometry.hpp"

namespace cub {

glm::dvec2 forwardOf(double heading) {
  const glm::dvec2 right = rightOf(heading);
  return {right.y, -right.x};
}

glm::dvec2 rightOf(double heading) {
  return unitCircle(heading);
}

double wrapHeading(double heading) {
  const double wrapped = std::fmod(heading, 360.0);
  return wrapped < 0 ? std::fmod(wrapped + 360, 360.0) : wrapped + 0.0;  // + 0.0 clears -0.
}

glm::ivec2 cellOf(glm::dvec2 position) {
  return glm::floor(position);
}

glm::dvec2 centreOf(glm::ivec2 cell) {
  return glm::dvec2(cell) + 0.5;
}

std::string poseArgument(const Pose& pose) {
  return fmt::format("{},{},{}{}", pose.position.x, pose.position.y, pose.heading,
                     pose.pitch == 0 ? "" : fmt::format(",{}", pose.pitch));
}

}  // namespace cub
