#pragma once

#include <glm/vec3.hpp>

#include "verify/reference/ties.hpp"
#include "world/level/level.hpp"

// The reference is the twin of the shaders: double precision, one cell at a time, no short cuts.
// Each `error` bounds how far the shader's floats may be from the value beside it.
namespace cub::reference {

constexpr double kExactTieBreak = 1e-11;  // Settles a ray aimed at an edge as the shader means to.

/// In units in the last place. A point's coordinate goes through the rounding of its origin, two
/// sums and the subtraction of its cell, and is then moved by kTexelBias: under 8 in all.
constexpr double kOriginError = 8 * kUlp;
/// A direction is a sum of three rounded products (3.5), a distance is a difference and a division
/// (4.5), and a point is a product and two sums (3), moved by kTexelBias (3.4): under 16 in all.
constexpr double kDirectionError = 16 * kUlp;

struct Ray {
  glm::dvec3 origin;
  glm::dvec3 direction;
  glm::dvec3 right{0};  ///< To the directions of the next pixels.
  glm::dvec3 up{0};
  double originError = 0;  ///< On any axis, as is the next.
  double directionError = 0;
  glm::ivec2 cell{0};  ///< The eye's, where mirrors and portals make it seem to be.

  glm::dvec3 at(double distance) const { return origin + direction * distance; }
  double errorAt(double distance) const {
    return originError + directionError * std::abs(distance);
  }
};

/// A distance along a ray, to a plane that it nears at some speed.
struct Approach {
  double distance;
  double speed;  ///< Above 0, unless the distance is infinite.
};

/// Whether rounding could change which of two planes a ray meets first.
inline bool isTie(const Ray& ray, Approach a, Approach b, double bias = 0) {
  if (a.speed == 0 || b.speed == 0) return false;
  const double first = std::min(a.distance, b.distance);
  return (std::abs(a.distance - b.distance) - bias * std::abs(first)) * a.speed * b.speed <=
         ray.errorAt(first) * (a.speed + b.speed);
}

struct Hit {
  glm::ivec2 cell;
  int face;
  int material;
  glm::dvec2 uv;        ///< From the image's top-left corner.
  double distance = 0;  ///< In lengths of the ray's direction.
  glm::dvec3 normal{0, 0, 1};
  glm::dvec2 extent{1};  ///< Of the image, in cells.
  const Panel* panel = nullptr;
  glm::ivec2 room{0};  ///< The open cell in which it is seen.
  glm::dvec2 uvError{0};
  double distanceError = 0;
};

/// Further along its ray, by a number of its errors.
inline Hit movedAlong(Hit hit, double errors) {
  hit.distance = std::max(hit.distance + errors * hit.distanceError, 0.0);
  return hit;
}

}  // namespace cub::reference
