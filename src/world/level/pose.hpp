#pragma once

#include <glm/vec2.hpp>

#include <string>

namespace cub {

/// x grows east and y south, in cells. Angles are in degrees.
struct Pose {
  glm::dvec2 position{0};
  double heading = 0;  ///< Clockwise from north.
  double pitch = 0;    ///< Up is positive.
  double eyeHeight = 0.5;

  bool operator==(const Pose&) const = default;
};

glm::dvec2 forwardOf(double heading);
glm::dvec2 rightOf(double heading);

/// The same direction, from 0 up to 360.
double wrapHeading(double heading);

glm::ivec2 cellOf(glm::dvec2 position);
glm::dvec2 centreOf(glm::ivec2 cell);

/// As `--pose` takes it, with enough digits to give the same pose back.
std::string poseArgument(const Pose& pose);

}  // namespace cub
