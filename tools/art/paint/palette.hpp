#pragma once

#include <glm/glm.hpp>

#include "core/image/image.hpp"

namespace cub::art {

using glm::vec3;

constexpr vec3 rgb(int hex) {
  return {static_cast<float>(hex >> 16) / 255, static_cast<float>(hex >> 8 & 255) / 255,
          static_cast<float>(hex & 255) / 255};
}

// One palette for everything.
constexpr vec3 kGranite = rgb(0x8f939c);
constexpr vec3 kSandstone = rgb(0xc2a87e);
constexpr vec3 kClay = rgb(0xa5573f);
constexpr vec3 kMortar = rgb(0x57514b);
constexpr vec3 kMoss = rgb(0x5c7a38);
constexpr vec3 kOak = rgb(0x8a5f38);
constexpr vec3 kWalnut = rgb(0x5a3c26);
constexpr vec3 kPlaster = rgb(0xdccfb4);
constexpr vec3 kIron = rgb(0x505763);
constexpr vec3 kRust = rgb(0x8a4e2b);
constexpr vec3 kBrass = rgb(0xd9a945);
constexpr vec3 kCrimson = rgb(0x9c2430);
constexpr vec3 kSilver = rgb(0xc4cedc);
constexpr vec3 kBone = rgb(0xd2c4a0);

/// Dull red at 0, through orange and yellow, to nearly white at 1.
inline vec3 fireColour(float heat) {
  return glm::smoothstep(vec3(-0.5, -0.2, 0.4), vec3(0.25, 0.9, 1.2), vec3(heat));
}

inline Rgba toTexel(vec3 colour) {
  // Fewer levels than 256 keep the files small.
  const vec3 levels = glm::round(glm::clamp(colour, 0.0F, 1.0F) * 85.0F) * 3.0F;
  return {levels, 255};
}

}  // namespace cub::art
