#include "verify/reference/bounce.hpp"

#include <glm/geometric.hpp>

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

Ray mirroredInFloor(const Ray& ray, const Hit& hit, double height, double ripple,
                    double wavePhase) {
  Ray reflected = mirrored(ray, 2, height);
  if (ripple == 0) return reflected;
  const auto wave = [&](glm::dvec2 across, double turns) {
    const double past = glm::fract(glm::dot(hit.uv, across) + turns * wavePhase) - 0.5;
    return 8 * past * (1 - 2 * std::abs(past));
  };
  const double swell = 0.5 * kMostRipple * ripple / (1 + 0.02 * hit.distance * hit.distance);
  const double stretch = 1 + swell * (wave({3, 2}, 2) + wave({-2, 5}, -3));
  // Together the waves climb by at most 56 for each unit of uv.
  const double error =
      swell * (56 * (hit.uvError.x + hit.uvError.y + kOriginError) + hit.distanceError) + 2 * kUlp;
  reflected.originError += std::abs(height - ray.origin.z) * error;
  reflected.directionError += std::abs(ray.direction.z) * error;
  reflected.origin.z = height + (height - ray.origin.z) * stretch;
  reflected.direction.z *= stretch;
  return reflected;
}

Ray throughPortal(Ray ray, glm::ivec2 cell, const Portal& portal) {
  ray.origin = {portal.carried(cell, ray.origin), ray.origin.z + portal.rise};
  ray.cell = cellOf(portal.carried(cell, centreOf(ray.cell)));
  for (glm::dvec3* vector : {&ray.direction, &ray.right, &ray.up})
    *vector = {portal.turned(*vector), vector->z};
  return withRoundedHeight(ray);
}

}  // namespace cub::reference
