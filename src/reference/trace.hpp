#pragma once

#include <glm/vec3.hpp>

#include "level/level.hpp"

// The twin of shaders/trace.glsl: double precision, one cell at a time, no short cuts.
namespace cub::reference {

struct Ray {
  glm::dvec3 origin;
  glm::dvec3 direction;

  glm::dvec3 at(double distance) const { return origin + direction * distance; }
};

struct Hit {
  glm::ivec2 cell;
  int face;
  glm::dvec2 uv;    ///< From the image's top-left corner.
  double distance;  ///< In lengths of the ray's direction.
};

/// The first surface on the ray, which must start in an open cell.
Hit trace(const Level& level, const Ray& ray);

}  // namespace cub::reference
