#pragma once

#include <glm/gtc/constants.hpp>

#include "paint/palette.hpp"

// Noise and flat geometry.
namespace cub::art {

using glm::abs;
using glm::max;
using glm::min;
using glm::mix;
using glm::sin;
using glm::smoothstep;
using glm::vec2;

constexpr float kTurn = glm::two_pi<float>();

/// A steady number from 0 to 1 for each pair.
float hash(int a, int b);
/// From about -1 to 1, and repeating with the image. Frequencies must be powers of two.
float noise(vec2 uv, glm::ivec2 frequency, int seed, int octaves = 3);
/// Noise that rises and falls in place, and repeats with each turn of `beat`.
float swell(vec2 uv, int frequency, float beat);
/// Noise through space, from about -1 to 1.
float grain(vec3 point, int seed = 0);

/// 1 inside a rectangle, falling to 0 over `bevel` at its edge.
float slab(vec2 point, vec2 low, vec2 high, float bevel);
/// 1 well inside a shape, falling to 0 at its edge, where `distance` is 0.
float within(float distance, float bevel = 0.012F);
/// From the middle of the nearest of `counts` equal cells.
vec2 inCell(vec2 uv, vec2 counts);

/// How far `value` is from the nearest multiple of `step`.
inline float fromMultiple(float value, float step) {
  return abs(value - step * glm::round(value / step));
}

/// Where the nearest point of a line lies, from 0 at `from` to 1 at `to`.
template <typename Vector>
float alongLine(Vector point, Vector from, Vector to) {
  return glm::clamp(glm::dot(point - from, to - from) / glm::dot(to - from, to - from), 0.0F, 1.0F);
}

template <typename Vector>
float fromLine(Vector point, Vector from, Vector to) {
  return glm::distance(point, mix(from, to, alongLine(point, from, to)));
}

}  // namespace cub::art
