#pragma once

#include <optional>

#include "paint/pattern.hpp"

namespace cub::art {

struct Pace {
  float share;           ///< Of the distance to the shape: under 1, as the fields can overstate it.
  float touch = 0.001F;  ///< This near is a hit.
  float least = 0;       ///< The shortest step.
};

/// How far along a ray it first touches a shape, looking from `depth` up to `end`.
template <typename Field>
std::optional<float> march(const Field& distanceTo, vec3 from, vec3 way, float depth, float end,
                           Pace pace) {
  while (depth < end) {
    const float distance = distanceTo(from + way * depth);
    if (distance < pace.touch) return depth;
    depth += max(pace.share * distance, pace.least);
  }
  return std::nullopt;
}

}  // namespace cub::art
