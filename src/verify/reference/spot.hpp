#pragma once

#include "render/view/view.hpp"
#include "verify/reference/hit.hpp"

namespace cub::reference {

/// A place that light falls on.
struct Spot {
  glm::ivec2 room;
  glm::dvec3 point;
  glm::dvec3 normal;  ///< Zero on a billboard.
  double error;       ///< Of the point, on any axis.
  /// To the next luxels. Zero for a pixel too far away to have any.
  glm::dvec3 across{0};
  glm::dvec3 down{0};
};

/// How squarely a surface meets a light. A billboard has no sides to turn from one.
double facing(glm::dvec3 normal, glm::dvec3 toLight);

/// The light that comes straight from the sun and the level's lights. It asks every light, and
/// traces every shadow.
glm::dvec3 directLight(const Level& level, const View& view, const Lighting& lighting,
                       const Spot& spot, Lean lean);

/// How open the corner is that a spot lies in.
double openness(const Level& level, const View& view, const Spot& spot);

}  // namespace cub::reference
