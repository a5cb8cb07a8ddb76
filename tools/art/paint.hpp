#pragma once

#include <glm/glm.hpp>
#include <glm/gtc/constants.hpp>

#include <functional>

#include "image/image.hpp"

namespace cub::art {

using glm::vec2;
using glm::vec3;

constexpr int kSide = 128;
constexpr float kTurn = glm::two_pi<float>();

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

/// A point of a wall, with its height above the wall's plane in texels.
struct Relief {
  vec3 colour;
  float height = 0;
};

/// A steady number from 0 to 1 for each pair.
float hash(int a, int b);
/// From about -1 to 1, and repeating with the image. Frequencies must be powers of two.
float noise(vec2 uv, glm::ivec2 frequency, int seed, int octaves = 3);
/// 1 inside a rectangle, falling to 0 over `bevel` at its edge.
float slab(vec2 point, vec2 low, vec2 high, float bevel);

/// Where the nearest point of a line lies, from 0 at `from` to 1 at `to`.
template <typename Vector>
float alongLine(Vector point, Vector from, Vector to) {
  return glm::clamp(glm::dot(point - from, to - from) / glm::dot(to - from, to - from), 0.0F, 1.0F);
}

/// Dull red at 0, through orange and yellow, to nearly white at 1.
vec3 fireColour(float heat);

Rgba toTexel(vec3 colour);

/// Paints a surface that tiles, lit from the top left, with shade in its hollows.
Image emboss(const std::function<Relief(vec2 uv)>& surface, int width = kSide);

}  // namespace cub::art
