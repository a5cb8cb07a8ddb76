#pragma once

#include <glm/vec3.hpp>

#include <optional>

#include "level/pose.hpp"

namespace cub {

enum class Look {
  Classic,  ///< Exact texels: no filtering or lighting.
  Full,
};

/// All that a renderer needs besides the level.
struct View {
  Pose pose;
  glm::ivec2 size{640, 360};
  std::optional<double> fov;  ///< Horizontal, in degrees.
  Look look = Look::Full;
  double time = 0;  ///< Seconds, for animation.

  bool operator==(const View&) const = default;
};

/// A pinhole camera. z is up; `right` and `up` span one pixel on a screen 1 away.
struct Camera {
  explicit Camera(const View& view);

  /// The ray through a point of the picture, in pixels from its top-left corner.
  glm::dvec3 rayThrough(glm::dvec2 point) const {
    return forward + right * (point.x - centre.x) + up * (centre.y - point.y);
  }

  double focalLength;  ///< In pixels.
  glm::dvec2 centre;
  glm::dvec3 eye;
  glm::dvec3 forward{};
  glm::dvec3 right{};
  glm::dvec3 up{};
};

}  // namespace cub
