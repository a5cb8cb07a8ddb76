#include "creatures/basalt.hpp"

namespace cub::art::creature {
namespace {

struct Cell {
  float fromSeam;
  float tone;
  float tilt;
};

Cell cellAt(vec3 point) {
  Cell cell{};
  float first = 9;
  float second = 9;
  for (int i = 0; i < 27; ++i) {
    const glm::ivec3 at = glm::ivec3(glm::floor(point)) + glm::ivec3(i % 3, i / 3 % 3, i / 9) - 1;
    const vec3 jitter = glm::fract(hash(at.x + 57 * at.y, at.z) * vec3(1, 61, 1447));
    const vec3 offset = vec3(at) + jitter - point;
    const float distance = glm::length(offset);
    second = min(second, max(first, distance));
    if (distance < first)
      cell = {0, jitter.x, glm::dot(offset, vec3(jitter.z, jitter.x, jitter.y) - 0.5F)};
    first = min(first, distance);
  }
  cell.fromSeam = second - first;
  return cell;
}

Coat lava(float warmth, float heat) {
  const float lit = smoothstep(0.0F, 0.7F, heat);
  return {mix(rgb(0x1c1416), fireColour(0.85F * warmth * heat), lit), 0, 1};
}

}  // namespace

float boulder(vec3 point, vec3 centre, vec3 half) {
  const vec3 out = abs(point - centre) - half;
  const float chamfer = 0.5F * std::min({half.x, half.y, half.z});
  return std::max({out.x, out.y, out.z,
                   0.707F * (std::max({out.x + out.y, out.y + out.z, out.x + out.z}) + chamfer),
                   0.577F * (out.x + out.y + out.z + 2.1F * chamfer)});
}

Patch seamed(vec3 p, Patch patch, float heat) {
  if (patch.coat.glow > 0)
    return {patch.distance, lava(patch.coat.colour.r + 0.3F * grain(p * 40.0F), heat)};
  if (patch.coat.colour != kBasalt.colour) return worn(p, patch);
  const Cell cell = cellAt(p * 12.0F);
  const float open = smoothstep(-0.1F, 0.3F, grain(p * 9.0F + 0.5F, 4) + 0.4F * (heat - 1));
  const float groove = 1 - smoothstep(0.0F, 0.16F, cell.fromSeam);
  const float pits = grain(p * 70.0F);
  patch.distance += 0.005F * groove + 0.03F * cell.tilt + 0.001F * pits;
  patch.coat.colour *= (0.8F + 0.4F * cell.tone + 0.15F * pits) * (1 - 0.5F * groove);
  patch.coat.colour.r += 0.3F * heat * open * (1 - smoothstep(0.05F, 0.25F, cell.fromSeam));
  if (cell.fromSeam < 0.085F * open) patch.coat = lava(0.62F * open - 4 * cell.fromSeam, heat);
  return patch;
}

}  // namespace cub::art::creature
