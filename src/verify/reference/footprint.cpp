#include "verify/reference/footprint.hpp"

#include <glm/geometric.hpp>

#include "verify/reference/dda.hpp"

namespace cub::reference {

Footprint footprintOf(const Ray& ray, const Hit& hit) {
  const auto uvShift = [&](glm::dvec3 nudge) {
    const double slant = glm::dot(nudge, hit.normal) / glm::dot(ray.direction, hit.normal);
    const glm::dvec3 shift = (nudge - ray.direction * slant) * hit.distance;
    // Reversed, as the shader has it. That decides which end has the last, short piece.
    return (hit.normal.z != 0 ? glm::dvec2(-shift.x, -shift.y * hit.normal.z)
                              : glm::dvec2(cross2(hit.normal, shift), shift.z)) /
           hit.extent;
  };
  return {uvShift(ray.right), uvShift(ray.up)};
}

Lookup lookupOf(const Hit& hit, Footprint footprint, glm::dvec2 imageSize, bool inPieces) {
  if (!inPieces) return {hit.uv, hit.uvError, footprint.span() * imageSize};
  const auto lengthOf = [&](glm::dvec2 shift) {
    return std::max(std::abs(shift.x) * imageSize.x, std::abs(shift.y) * imageSize.y);
  };
  if (lengthOf(footprint.right) > lengthOf(footprint.up)) std::swap(footprint.right, footprint.up);
  const double taps =
      std::clamp(lengthOf(footprint.up) / std::max(lengthOf(footprint.right), 1.0), 1.0, 4.0);
  // The pieces' places have the error of the distance, and as much again from the slant.
  const double doubt = taps > 1 ? 2 * hit.distanceError / hit.distance + kDirectionError : 0;
  const glm::dvec2 error = hit.uvError + glm::abs(footprint.up) * doubt;
  footprint.up /= taps;
  return {hit.uv, error, footprint.span() * imageSize, taps, footprint.up};
}

}  // namespace cub::reference
