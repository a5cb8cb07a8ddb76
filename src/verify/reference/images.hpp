#pragma once

#include "render/view/view.hpp"
#include "verify/reference/hit.hpp"

// Colours here run from 0 to 1.
namespace cub::reference {

glm::ivec2 texelOf(glm::dvec2 uv, glm::ivec2 size);
bool isOpaqueTexel(const Image& image, const Hit& hit, Ties& ties);
glm::dvec3 nearestColour(const Image& image, const Hit& hit, Lean lean);

/// A filtered read of an image.
struct Lookup {
  glm::dvec2 uv;
  glm::dvec2 uvError;
  /// How many texels a pixel covers. Where it is below 1, texels stay square and only their edges
  /// blend; above, two mipmaps do, midway between their sizes.
  glm::dvec2 span;
  /// A long pixel is read in this many pieces, each of that span and `stride` from the last.
  double taps = 1;
  glm::dvec2 stride{0};
};

glm::dvec4 filteredColour(const Level& level, int image, const Lookup& lookup, Lean lean);

}  // namespace cub::reference
