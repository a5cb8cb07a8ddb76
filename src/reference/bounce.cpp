#include "reference/bounce.hpp"

namespace cub::reference {

Ray mirrored(Ray ray, int axis, double at) {
  ray.origin[axis] = 2 * at - ray.origin[axis];
  for (glm::dvec3* vector : {&ray.direction, &ray.right, &ray.up}) (*vector)[axis] *= -1;
  return ray;
}

Ray throughPortal(const Ray& ray, glm::ivec2 cell, const Portal& portal) {
  const auto turned = [&](glm::dvec3 vector) {
    return glm::dvec3(portal.turned(vector), vector.z);
  };
  return {{portal.carried(cell, ray.origin), ray.origin.z + portal.rise},
          turned(ray.direction),
          turned(ray.right),
          turned(ray.up)};
}

}  // namespace cub::reference
