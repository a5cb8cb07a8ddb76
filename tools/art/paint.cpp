#include "paint.hpp"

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

float slab(vec2 point, vec2 low, vec2 high, float bevel) {
  const vec2 inset = glm::smoothstep(vec2(0), vec2(bevel), glm::min(point - low, high - point));
  return inset.x * inset.y;
}

vec3 fireColour(float heat) {
  return glm::smoothstep(vec3(-0.5, -0.2, 0.4), vec3(0.25, 0.9, 1.2), vec3(heat));
}

Rgba toTexel(vec3 colour) {
  // Fewer levels than 256 keep the files small.
  const vec3 levels = glm::round(glm::clamp(colour, 0.0F, 1.0F) * 85.0F) * 3.0F;
  return {levels, 255};
}

Image emboss(const std::function<Relief(vec2 uv)>& surface, int width) {
  Grid<Relief> relief({kSide, kSide});
  for (int y = 0; y < kSide; ++y) {
    for (int x = 0; x < kSide; ++x) relief[{x, y}] = surface((vec2(x, y) + 0.5F) / float{kSide});
  }
  const auto height = [&](int x, int y) {
    return relief[(glm::ivec2(x, y) + kSide) % kSide].height;
  };
  const vec3 light = glm::normalize(vec3(-0.45, -0.65, 0.8));
  Image image({width, kSide});
  for (int y = 0; y < kSide; ++y) {
    for (int x = 0; x < width; ++x) {
      const vec3 normal = glm::normalize(
          vec3(height(x - 1, y) - height(x + 1, y), height(x, y - 1) - height(x, y + 1), 2));
      float overhang = 0;
      for (int i = 1; i <= 4; ++i)
        overhang += glm::max(0.0F, height(x - i / 2, y - i) - height(x, y));
      const float brightness = 0.42F + 0.72F * glm::max(0.0F, glm::dot(normal, light));
      image[{x, y}] = toTexel(relief[{x, y}].colour * brightness / (1 + 0.05F * overhang));
    }
  }
  return image;
}

}  // namespace cub::art
