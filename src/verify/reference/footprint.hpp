#pragma once

#include "verify/reference/images.hpp"

namespace cub::reference {

/// How far uv moves to the next pixel to the right, and to the next above.
struct Footprint {
  glm::dvec2 right;
  glm::dvec2 up{0};

  glm::dvec2 span() const { return glm::max(glm::abs(right), glm::abs(up)); }
};

Footprint footprintOf(const Ray& ray, const Hit& hit);

/// With `inPieces`, a long footprint is cut into as many as four squarer ones.
Lookup lookupOf(const Hit& hit, Footprint footprint, glm::dvec2 imageSize, bool inPieces);

}  // namespace cub::reference
