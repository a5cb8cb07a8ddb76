#pragma once

#include "verify/reference/footprint.hpp"
#include "verify/reference/interval.hpp"

namespace cub::reference {

/// Across a surface's image, down it, and out of it.
using Way = std::array<Interval, 3>;

Interval dot(const Way& a, const Way& b);

struct Relief {
  Way normal{0, 0, 1};
  Interval gloss;
};

/// When leaning, its intervals hold all that a driver may read.
Relief reliefAt(const Level& level, const View& view, const Ray& ray, const Hit& hit, Lean lean);

Way onSurface(glm::dvec3 way, glm::dvec3 normal);

/// Blinn's highlight, with a power of 32. The way to the light need not be of length 1.
Interval highlight(const Way& toLight, const Way& normal, const Way& toEye);

}  // namespace cub::reference
