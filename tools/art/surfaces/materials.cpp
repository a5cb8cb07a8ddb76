#include "surfaces/materials.hpp"

#include <algorithm>

namespace cub::art {

Relief masonry(vec2 uv, const Bond& bond) {
  const vec2 counts(bond.blocks, bond.courses);
  const vec2 worn =
      uv + 0.007F * vec2(noise(uv, {16, 16}, bond.seed), noise(uv, {16, 16}, bond.seed + 9));
  const vec2 grid = glm::fract(worn) * counts;
  const int course = static_cast<int>(grid.y);
  const float along = grid.x + 1 + 0.5F * static_cast<float>(course % 2);
  const auto joint = [&](int block) {
    return static_cast<float>(block) +
           bond.unevenness * (hash(block % bond.blocks, course + bond.seed) - 0.5F);
  };
  int block = 0;
  while (joint(block + 1) <= along) ++block;

  const vec2 point = vec2(along, glm::fract(grid.y)) / counts;
  const float face =
      slab(point, vec2(joint(block), 0) / counts, vec2(joint(block + 1), 1) / counts, bond.bevel);
  const int id = course * 31 + block % bond.blocks;
  const float grain = noise(uv, {8, 8}, bond.seed + id, 4);
  const float pits = smoothstep(0.5F, 0.8F, noise(uv, {32, 32}, bond.seed + 3, 2));
  const vec3 tint =
      vec3(0.84F + 0.3F * hash(id, bond.seed)) + vec3(1, 0.2, -0.9) * 0.12F * (hash(id, 7) - 0.5F);
  const vec3 stone = bond.colour * tint * (1 + 0.13F * grain - 0.12F * pits);
  return {mix(kMortar * (1 + 0.2F * grain), stone, smoothstep(0.08F, 0.4F, face)),
          face * (2.2F + hash(id, 3) + 1.1F * grain - 0.7F * pits)};
}

Relief wood(vec2 uv, vec3 colour, int seed) {
  const float rings = sin(14 * noise(uv, {8, 1}, seed, 2));
  const float fibres = noise(uv, {64, 4}, seed + 5, 2);
  return {colour * (0.88F + 0.22F * hash(seed, 1) + 0.07F * rings + 0.14F * fibres),
          0.15F * rings + 0.3F * fibres};
}

Relief boards(vec2 uv, vec3 colour, float count) {
  const Relief grain = wood(uv, colour, 80 + static_cast<int>(uv.x * count));
  const float face = slab({glm::fract(uv.x * count) / count, 0.5}, {0, 0}, {1 / count, 1}, 0.016F);
  return {grain.colour * (0.45F + 0.55F * face), grain.height + 1.6F * face};
}

Relief iron(vec2 uv) {
  const float rust = smoothstep(0.25F, 0.9F, noise(uv, {8, 4}, 31, 4));
  return {mix(kIron * (1 + 0.12F * noise(uv, {4, 64}, 2, 2)), kRust, 0.55F * rust), 0.4F * rust};
}

Relief plating(vec2 uv, vec3 colour) {
  const float tarnish = noise(uv, {8, 8}, 61, 4);
  return {colour * (0.94F + 0.16F * tarnish), 0.2F * tarnish};
}

Relief cracked(const Relief& wall, vec2 uv) {
  const vec2 at = uv + 0.035F * vec2(noise(uv, {8, 8}, 77), noise(uv, {8, 8}, 83));
  const auto split = [&](vec2 from, vec2 to, float width) {
    const float along = alongLine(at, from, to);
    return glm::distance(at, mix(from, to, along)) - width * (1 - 0.8F * along);
  };
  const float gap =
      std::min({split({0.52, 0.42}, {0.4, 0.04}, 0.017F), split({0.52, 0.42}, {0.43, 0.64}, 0.02F),
                split({0.43, 0.64}, {0.56, 0.96}, 0.014F), split({0.52, 0.42}, {0.8, 0.27}, 0.011F),
                split({0.44, 0.6}, {0.2, 0.74}, 0.009F)});
  const float chipped = smoothstep(0.035F, 0.005F, gap);
  const float open = smoothstep(0.007F, -0.003F, gap);
  return {wall.colour * (1 + 0.14F * chipped) * (1 - 0.82F * open),
          wall.height - chipped - 2.5F * open};
}

}  // namespace cub::art
