#pragma once

#include <algorithm>

#include "paint/pattern.hpp"

// Distances to shapes, negative inside, and ways to fold the space around them.
namespace cub::art {

inline vec3 mirrored(vec3 point) {
  return {abs(point.x), point.y, point.z};
}

/// Radians about the y axis, from z.
inline float angleRound(vec3 point) {
  return glm::atan(point.x, point.z);
}

/// The same angle, in turns.
inline float bearing(vec3 point) {
  return angleRound(point) / kTurn;
}

inline float fromAxis(vec3 point) {
  return glm::length(vec2(point.x, point.z));
}

inline vec3 turnedAboutY(vec3 point, float angle) {
  return {point.x * glm::cos(angle) - point.z * sin(angle), point.y,
          point.x * sin(angle) + point.z * glm::cos(angle)};
}

inline vec3 turnedAboutZ(vec3 point, float angle) {
  const vec3 turned = turnedAboutY({point.x, point.z, point.y}, angle);
  return {turned.x, turned.z, turned.y};
}

/// Repeats whatever lies along z around the y axis.
inline vec3 inSector(vec3 point, float sectors) {
  return turnedAboutY(point, glm::round(bearing(point) * sectors) * kTurn / sectors);
}

inline float bead(vec3 point, vec3 centre, float radius) {
  return glm::distance(point, centre) - radius;
}

inline float ball(vec3 point, vec3 centre, vec3 radii) {
  return (glm::length((point - centre) / radii) - 1) * std::min({radii.x, radii.y, radii.z});
}

inline float rod(vec3 point, vec3 from, vec3 to, float radius) {
  return fromLine(point, from, to) - radius;
}

inline float taper(vec3 point, vec3 from, vec3 to, float fromRadius, float toRadius) {
  const float along = alongLine(point, from, to);
  return glm::distance(point, mix(from, to, along)) - mix(fromRadius, toRadius, along);
}

/// Curves from `root` towards `bend`, and ends in a point at `tip`.
inline float horn(vec3 point, vec3 root, vec3 bend, vec3 tip, float radius) {
  float distance = 1;
  vec3 from = root;
  float fromRadius = radius;
  for (const float along : {0.25F, 0.5F, 0.75F, 1.0F}) {
    const vec3 to = mix(mix(root, bend, along), mix(bend, tip, along), along);
    const float toRadius = mix(radius, 0.003F, along * (0.4F + 0.6F * along));
    distance = min(distance, taper(point, from, to, fromRadius, toRadius));
    from = to;
    fromRadius = toRadius;
  }
  return distance;
}

/// Upright, about the y axis.
inline float drum(vec3 point, float radius, float bottom, float top) {
  constexpr float kRounding = 0.008F;
  const vec2 outside =
      vec2(fromAxis(point) - radius, max(bottom - point.y, point.y - top)) + kRounding;
  return glm::length(max(outside, 0.0F)) + min(max(outside.x, outside.y), 0.0F) - kRounding;
}

inline float box(vec3 point, vec3 centre, vec3 half) {
  constexpr float kRounding = 0.01F;
  const vec3 outside = abs(point - centre) - half + kRounding;
  return glm::length(max(outside, 0.0F)) + min(std::max({outside.x, outside.y, outside.z}), 0.0F) -
         kRounding;
}

/// A ring that faces along z.
inline float hoop(vec3 point, vec3 centre, float radius, float thickness) {
  const vec3 at = point - centre;
  return glm::length(vec2(glm::length(vec2(at)) - radius, at.z)) - thickness;
}

/// A ring about the y axis.
inline float collar(vec3 point, float height, float radius, float thickness) {
  return hoop({point.x, point.z, point.y}, {0, 0, height}, radius, thickness);
}

/// Both shapes, with the crease between them filled.
inline float fused(float a, float b, float fillet) {
  const float overlap = max(fillet - abs(a - b), 0.0F) / fillet;
  return min(a, b) - overlap * overlap * fillet / 4;
}

/// Roughens a shape, or its colour.
inline float mottle(vec3 p, int frequency) {
  return noise(vec2(p.x + p.z * 0.7F, p.y), glm::ivec2(frequency), 3, 2);
}

}  // namespace cub::art
