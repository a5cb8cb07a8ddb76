#pragma once

#include "verify/reference/spot.hpp"
#include "world/level/stance.hpp"

namespace cub::reference {

/// A billboard that casts shadows, with its centre from the map's corner.
struct Caster {
  const Panel* panel;
  glm::dvec2 centre;
};

/// Those whose centres are within a cell of the box between two points.
std::vector<Caster> castersBetween(const Level& level, const Scene& scene, glm::dvec2 from,
                                   glm::dvec2 to);

/// The share of a light that gets past a billboard. It shades by its image, blurred with distance.
double shareMissing(const Level& level, const Caster& caster, const Stance& stance,
                    const Source& light, glm::dvec3 point, Lean lean);

/// A billboard darkens what it stands on.
double opennessBy(const Caster& caster, glm::dvec3 point);

}  // namespace cub::reference
