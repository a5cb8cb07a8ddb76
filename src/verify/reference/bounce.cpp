#include "verify/reference/bounce.hpp"

namespace cub::reference {
namespace {

/// The shader holds x and y from the corner of a cell, but z as it is.
Ray withRoundedHeight(Ray ray) {
  ray.originError += kUlp * (1 + std::abs(ray.origin.z));
  return ray;
}

}  // namespace

Ray mirrored(Ray ray, int axis, double at) {
  ray.origin[axis] = 2 * at - ray.origin[axis];
  if (axis < 2) ray.cell[axis] = 2 * static_cast<int>(at) - 1 - ray.cell[axis];
  for (glm::dvec3* vector : {&ray.direction, &ray.right, &ray.up}) (*vector)[axis] *= -1;
  return withRoundedHeight(ray);
}

Ray throughPortal(Ray ray, glm::ivec2 cell, const Portal& portal) {
  ray.origin = {portal.carried(cell, ray.origin), ray.origin.z + portal.rise};
  ray.cell = cellOf(portal.carried(cell, centreOf(ray.cell)));
  for (glm::dvec3* vector : {&ray.direction, &ray.right, &ray.up})
    *vector = {portal.turned(*vector), vector->z};
  return withRoundedHeight(ray);
}

}  // namespace cub::reference
