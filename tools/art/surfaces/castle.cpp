#include <algorithm>

#include "gallery.hpp"
#include "surfaces/materials.hpp"

namespace cub::art {
namespace {

Relief stone(vec2 uv) {
  return masonry(uv, {kGranite, 4, 2, 0.5F, 0.032F, 11});
}
Relief sandstone(vec2 uv) {
  return masonry(uv, {kSandstone, 6, 3, 0.45F, 0.024F, 40});
}
Relief crackedSandstone(vec2 uv) {
  return cracked(sandstone(uv), uv);
}
Relief brick(vec2 uv) {
  return masonry(uv, {kClay, 10, 4, 0.06F, 0.018F, 23});
}
Relief flagstones(vec2 uv) {
  return masonry(uv, {mix(kGranite, kSandstone, 0.4F) * 0.8F, 3, 3, 0.6F, 0.024F, 57});
}

Relief moss(vec2 uv) {
  const Relief wall = stone(uv);
  const float tufts = noise(uv, {32, 32}, 5, 2);
  const float damp =
      noise(uv, {4, 4}, 71) + 0.7F * (uv.y - 0.5F) - 0.1F * (wall.height - 2) + 0.3F * tufts;
  const float cover = smoothstep(0.1F, 0.35F, damp);
  return {mix(wall.colour, kMoss * (0.95F + 0.35F * tufts), cover),
          mix(wall.height, 0.6F * wall.height + 1.4F + tufts, cover)};
}

Relief planks(vec2 uv) {
  const vec2 offset(glm::fract(uv.x * 6) / 6 - 1.0F / 12, abs(uv.y - 0.5F) - 0.42F);
  return rivet(boards(uv, kOak, 6), offset, 0.013F, kIron);
}

Relief timber(vec2 uv) {
  const float stain = noise(uv, {4, 4}, 14, 5);
  Relief wall{kPlaster * (0.97F + 0.07F * stain - 0.12F * uv.y), 0.9F * stain};
  const float across = abs(uv.x - 0.5F);
  const float fromBrace = abs(uv.y - across + 0.1F);
  const Relief rail = wood({uv.y, uv.x}, kWalnut * 1.15F, 3);
  wall = overlay(wall, wood(uv, kWalnut, 9), smoothstep(0.05F, 0.035F, fromBrace), 2.5F);
  if (uv.y > 0.66F) wall = boards(uv, kOak * 0.85F, 8);
  wall = overlay(wall, rail, slab(uv, {-1, 0.62}, {2, 0.7}, 0.014F), 4);
  wall = overlay(wall, rail, 1 - slab(uv, {-1, 0.07}, {2, 0.96}, 0.014F), 4);
  return overlay(wall, wood(uv, kWalnut * 1.1F, 6), smoothstep(0.43F, 0.445F, across), 5);
}

Relief metal(vec2 uv) {
  const vec2 plate = glm::fract(uv * 2.0F);
  const float face = slab(plate, vec2(0), vec2(1), 0.05F);
  Relief wall = iron(uv);
  wall.colour *= (0.6F + 0.75F * face) *
                 (0.92F + 0.16F * hash(static_cast<int>(uv.x * 2), static_cast<int>(uv.y * 2)));
  wall.height += 2.5F * face - 1.4F * slab(plate, vec2(0.22F), vec2(0.78F), 0.04F);
  return rivet(wall, (abs(plate - 0.5F) - 0.38F) / 2.0F, 0.02F, kIron * 1.7F);
}

Relief beams(vec2 uv) {
  const Relief beam = wood({uv.y, uv.x}, kWalnut, 17);
  return overlay(boards(uv, kOak * 0.75F, 8), beam, slab(uv, {-1, 0.38}, {2, 0.62}, 0.025F), 6);
}

Relief banner(vec2 uv) {
  const float across = abs(uv.x - 0.5F);
  const float inset = min(min(0.23F - across, uv.y - 0.1F), (0.9F - uv.y - 0.6F * across) * 0.85F);
  const float folds = sin(uv.x * 48 + 2 * noise(uv, {2, 2}, 4, 1)) * uv.y;
  const float diamond = 1.4F * across + abs(uv.y - 0.43F);
  const bool gilt =
      abs(inset - 0.035F) < 0.009F || abs(diamond - 0.16F) < 0.016F || diamond < 0.07F;
  const Relief cloth{(gilt ? kBrass : kCrimson) * (1 + 0.08F * noise(uv, {64, 64}, 8, 1)),
                     1.1F * folds};
  const Relief wall = overlay(stone(uv), cloth, smoothstep(0.0F, 0.01F, inset), 5.5F);
  return overlay(wall, {kBrass * 0.8F}, slab(uv, {0.2, 0.075}, {0.8, 0.12}, 0.02F), 8);
}

Relief grass(vec2 uv) {
  const float blades = noise(uv, {64, 32}, 3, 2);
  const float patches = noise(uv, {4, 4}, 19);
  return {mix(kMoss * 0.9F, rgb(0x86963f), 0.4F + 0.45F * patches) * (1 + 0.25F * blades),
          1.2F * blades};
}

Relief hedge(vec2 uv) {
  const float leaves = noise(uv, {16, 16}, 44, 3);
  const float trim = slab(uv, vec2(-0.02F), vec2(1.02F), 0.12F);
  const vec3 green =
      mix(kMoss * 0.62F, kMoss * 1.25F, 0.5F + 0.6F * leaves) * (0.62F + 0.38F * trim);
  const float bloom = smoothstep(0.66F, 0.74F, noise(uv, {16, 16}, 90, 1));
  return {mix(green, rgb(0xf0d8dc), bloom), 3.2F * leaves + 6 * trim};
}

Relief paving(vec2 uv) {
  const Relief stones = masonry(uv, {kSandstone, 2, 2, 0.3F, 0.018F, 64});
  return {mix(stones.colour, kSandstone, 0.5F), 0.5F * stones.height};
}

Relief marble(vec2 uv) {
  const bool dark = (static_cast<int>(uv.x * 2) + static_cast<int>(uv.y * 2)) % 2 == 0;
  const float vein = smoothstep(0.12F, 0.0F, abs(noise(uv, {4, 4}, dark ? 5 : 50, 4)));
  const float face = slab(glm::fract(uv * 2.0F), vec2(0), vec2(1), 0.025F);
  return {mix(dark ? rgb(0x39434a) : kPlaster, kGranite, 0.4F * vein) * (0.7F + 0.3F * face),
          0.6F * face};
}

Relief runes(vec2 uv) {
  const Relief wall = masonry(uv, {kGranite * 0.55F, 4, 2, 0.5F, 0.032F, 11});
  const vec2 at = abs(uv - 0.5F);
  const float toLine = std::min(
      {abs(glm::length(at) - 0.33F), abs(at.x + at.y - 0.3F) * 0.7F, abs(glm::length(at) - 0.09F)});
  return overlay(wall, {rgb(0x50e0ff) * 1.1F}, smoothstep(0.02F, 0.008F, toLine), 2);
}

}  // namespace

Gallery paintCastle() {
  return {{"stone", emboss(stone)},
          {"sandstone", emboss(sandstone)},
          {"sandstone_cracked", emboss(crackedSandstone)},
          {"brick", emboss(brick)},
          {"moss", emboss(moss)},
          {"planks", emboss(planks, 0.1)},
          {"timber", emboss(timber)},
          {"metal", emboss(metal, 0.3)},
          {"banner", emboss(banner)},
          {"beams", emboss(beams)},
          {"grass", emboss(grass, 0)},
          {"flagstones", emboss(flagstones, 0.12)},
          {"hedge", emboss(hedge, 0.03)},
          {"marble", emboss(marble, 0.4)},
          {"runes", emboss(runes)},
          {"paving", emboss(paving, 0.08)}};
}

}  // namespace cub::art
