#pragma once

#include <glm/common.hpp>

#include "verify/reference/ties.hpp"

namespace cub::reference {

/// In samples: the shader rounds its place to a 256th, and a filter's weights have 8 bits.
constexpr double kLatticePlaceError = 1.5 / 256;

/// Calls `visit` with each whole point from `first` to `last`.
template <typename Visit>
void forEachPoint(glm::ivec3 first, glm::ivec3 last, Visit visit) {
  for (int z = first.z; z <= last.z; ++z) {
    for (int y = first.y; y <= last.y; ++y) {
      for (int x = first.x; x <= last.x; ++x) visit(glm::ivec3(x, y, z));
    }
  }
}

/// Blends the samples round a place, in a lattice that runs from 0 to `last`. When leaning, it is
/// the furthest blend within `error` of the place.
template <typename Value, typename SampleAt>
Value blendOf(SampleAt sampleAt, glm::dvec3 place, glm::dvec3 error, glm::dvec3 last, Lean lean) {
  const auto held = [&](glm::dvec3 at) { return glm::clamp(at, glm::dvec3(0), last); };
  const auto blendAt = [&](glm::dvec3 at) {
    Value sum(0);
    forEachPoint(glm::floor(at), glm::ceil(at), [&](glm::ivec3 point) {
      const glm::dvec3 weights = 1.0 - glm::abs(at - glm::dvec3(point));
      sum += sampleAt(point) * (weights.x * weights.y * weights.z);
    });
    return sum;
  };
  Value blend = blendAt(held(place));
  if (lean == Lean::None) return blend;
  // A blend is at its furthest on a sample, or as near as it can get to one.
  const glm::dvec3 low = held(place - error - kLatticePlaceError);
  const glm::dvec3 high = held(place + error + kLatticePlaceError);
  forEachPoint(glm::floor(low), glm::ceil(high), [&](glm::ivec3 point) {
    blend = furthest(lean, blend, blendAt(glm::clamp(glm::dvec3(point), low, high)));
  });
  return blend;
}

}  // namespace cub::reference
