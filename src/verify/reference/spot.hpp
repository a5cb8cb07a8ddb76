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
  /// To the next luxels. Zero for a spot that is no luxel, whose shadows are hard.
  glm::dvec3 across{0};
  glm::dvec3 down{0};

  bool isInAir() const { return normal == glm::dvec3(0); }
};

/// The error of a point that the shader places in a room, rather than finds along a ray.
double errorIn(const CellType& room);

/// How squarely a surface meets a light. A billboard has no sides to turn from one.
double facing(glm::dvec3 normal, glm::dvec3 toLight);

/// The sun, and the level's lights that are in range of a room. With no time, as they are on
/// average.
std::vector<Source> lightsNear(const Lighting& lighting, glm::ivec2 room,
                               std::optional<double> seconds);

/// The light that comes straight from them. It traces every shadow.
glm::dvec3 directLight(const Level& level, const Scene& scene, std::span<const Source> lights,
                       const Spot& spot, Lean lean);

/// How open the corner is that a spot lies in.
double openness(const Level& level, const View& view, const Spot& spot);

}  // namespace cub::reference
