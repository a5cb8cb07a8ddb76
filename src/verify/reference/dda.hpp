#pragma once

#include "verify/reference/hit.hpp"
#include "world/level/cell_walk.hpp"

namespace cub::reference {

/// The side by which a ray leaves a cell. Through a corner it may be either.
inline Crossing leave(const Ray& ray, glm::ivec2 cell, Ties& ties) {
  const Crossing first = cub::leave(cell, ray.origin, ray.direction);
  if (ties.isExact()) return first;
  ties.arrive(cell);
  glm::dvec2 onOtherAxis = ray.direction;
  onOtherAxis[first.axis] = 0;
  const Crossing second = cub::leave(cell, ray.origin, onOtherAxis);
  const bool isCorner = isTie(ray, {first.distance, std::abs(ray.direction[first.axis])},
                              {second.distance, std::abs(onOtherAxis[second.axis])});
  return ties.decide(false, isCorner) ? second : first;
}

inline Approach approachOf(const Ray& ray, const Crossing& crossing) {
  return {crossing.distance, std::abs(ray.direction[crossing.axis])};
}

/// How far the shader's distance to a plane may be from the true one.
inline double errorOf(const Ray& ray, Approach approach) {
  return approach.speed == 0 ? 0 : ray.errorAt(approach.distance) / approach.speed;
}

/// The same for a coordinate of the point there, which changes at `speed` along the ray.
inline double errorOf(const Ray& ray, Approach approach, double speed) {
  return ray.errorAt(approach.distance) + std::abs(speed) * errorOf(ray, approach);
}

}  // namespace cub::reference
