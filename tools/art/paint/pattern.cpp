#include "paint/pattern.hpp"

#include <stb_perlin.h>

namespace cub::art {

float hash(int a, int b) {
  std::uint32_t bits =
      static_cast<std::uint32_t>(a) * 0x9E3779B1U + static_cast<std::uint32_t>(b) * 0x85EBCA77U + 1;
  for (int round = 0; round < 3; ++round) bits = (bits ^ bits >> 15) * 0x2C1B3C6DU;
  return static_cast<float>(bits >> 8) * 0x1p-24F;
}

float noise(vec2 uv, glm::ivec2 frequency, int seed, int octaves) {
  float sum = 0;
  for (float weight = 1; octaves-- > 0; weight *= 0.55F, frequency *= 2) {
    const vec2 at = uv * vec2(frequency);
    sum += weight * stb_perlin_noise3_seed(at.x, at.y, 0.37F, frequency.x, frequency.y, 0, seed++);
  }
  return sum;
}

float swell(vec2 uv, int frequency, float beat) {
  const glm::ivec2 both(frequency);
  return noise(uv, both, 1, 2) * glm::cos(beat) + noise(uv, both, 8, 2) * sin(beat);
}

float grain(vec3 point, int seed) {
  return stb_perlin_noise3_seed(point.x, point.y, point.z, 0, 0, 0, seed);
}

float slab(vec2 point, vec2 low, vec2 high, float bevel) {
  const vec2 inset = smoothstep(vec2(0), vec2(bevel), min(point - low, high - point));
  return inset.x * inset.y;
}

float within(float distance, float bevel) {
  return smoothstep(0.0F, bevel, -distance);
}

vec2 inCell(vec2 uv, vec2 counts) {
  return (glm::fract(uv * counts) - 0.5F) / counts;
}

}  // namespace cub::art
