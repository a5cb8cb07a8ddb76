#pragma once

#include <glm/vec3.hpp>

#include "level/level.hpp"

// The reference is the twin of the shaders: double precision, one cell at a time, no short cuts.
namespace cub::reference {

constexpr double kTieBreak = 1e-11;  // Settles a ray aimed exactly at an edge, as the shader does.

struct Ray {
  glm::dvec3 origin;
  glm::dvec3 direction;
  glm::dvec3 right{0};  ///< To the directions of the next pixels.
  glm::dvec3 up{0};

  glm::dvec3 at(double distance) const { return origin + direction * distance; }
};

struct Hit {
  glm::ivec2 cell;
  int face;
  int material;
  glm::dvec2 uv;        ///< From the image's top-left corner.
  double distance = 0;  ///< In lengths of the ray's direction.
  glm::dvec3 normal{0, 0, 1};
  glm::dvec2 extent{1};  ///< Of the image, in cells.
  const Panel* panel = nullptr;
  glm::ivec2 room{0};  ///< The open cell in which it is seen.
};

}  // namespace cub::reference
