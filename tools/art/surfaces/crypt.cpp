#include "gallery.hpp"
#include "sculpt/studio.hpp"
#include "surfaces/materials.hpp"

namespace cub::art {
namespace {

constexpr vec3 kTombstone = rgb(0x7c8482);

Relief crypt(vec2 uv) {
  Relief wall = masonry(uv, {kTombstone, 6, 3, 0.55F, 0.034F, 92});
  const float seepage =
      smoothstep(0.0F, 0.7F, noise(uv, {16, 2}, 35) + 0.5F * noise(uv, {4, 4}, 2));
  const float mould = smoothstep(0.2F, 0.7F, noise(uv, {4, 4}, 47, 5) + 0.22F * (2 - wall.height));
  wall.colour =
      mix(wall.colour * (1.04F - 0.26F * seepage), kMoss * vec3(0.65, 0.7, 0.9), 0.6F * mould);
  return wall;
}

Relief crackedCrypt(vec2 uv) {
  return cracked(crypt(uv), uv);
}

Relief niche(vec2 uv) {
  const vec2 arch(uv.x - 0.5F, min(uv.y - 0.47F, 0.0F));
  const float out = glm::length(arch) - 0.31F;
  const float along =
      uv.y > 0.47F ? (0.47F - uv.y) * 6.2F : glm::atan(-arch.y, abs(arch.x)) * 2.23F;
  const float joint = smoothstep(0.4F, 0.5F, abs(glm::fract(along) - 0.5F));
  const float grain = noise(uv, {16, 16}, 6);
  const Relief dressed{kTombstone * (1.15F + 0.15F * grain), grain};
  Relief wall = crypt(uv);
  if (uv.y < 0.82F) {
    wall = overlay(wall, {dressed.colour * (1 - 0.5F * joint), grain - 1.5F * joint},
                   within(out - 0.1F, 0.02F), 5);
    wall = overlay(wall, {wall.colour * (0.22F + 0.5F * smoothstep(-0.07F, 0.0F, out))},
                   within(out, 0.02F), 0);
  }
  return overlay(wall, dressed, slab(uv, {0.06, 0.79}, {0.94, 0.885}, 0.02F), 7);
}

/// Rests on `foot` and looks along z, turned by `turn` and tipped by `tilt`.
Solid skull(vec3 p, vec3 foot, float size, float turn, float tilt) {
  p = turnedAboutY(turnedAboutZ((p - foot) / size - vec3(0, 0.5, 0), tilt), turn);
  p.x = abs(p.x);
  float bone = fused(ball(p, {0, 0.1, -0.05}, {0.41, 0.4, 0.46}),
                     ball(p, {0, -0.25, 0.2}, {0.24, 0.27, 0.22}), 0.08F);
  bone = fused(bone, ball(p, {0.26, -0.15, 0.22}, {0.12, 0.08, 0.13}), 0.05F);
  const float hollows = min(ball(p, {0.165, 0, 0.36}, {0.125, 0.125, 0.2}),
                            taper(p, {0, -0.13, 0.41}, {0.02, -0.21, 0.41}, 0.03F, 0.06F));
  const bool betweenTeeth = p.y < -0.32F && p.z > 0.15F && glm::fract(p.x * 9 + 0.17F) < 0.34F;
  const float shade = smoothstep(0.0F, -0.05F, bone) + (betweenTeeth ? 0.6F : 0);
  return {-fused(-bone, hollows, 0.03F) * size, kBone * (1 - 0.85F * min(shade, 1.0F))};
}

Solid longBone(vec3 p, vec3 from, vec3 to) {
  const vec3 spread = 0.018F * glm::normalize(glm::cross(to - from, vec3(0, 0.4, 1)));
  const float knuckles = std::min({glm::distance(p, from + spread), glm::distance(p, from - spread),
                                   glm::distance(p, to + spread), glm::distance(p, to - spread)});
  return {fused(rod(p, from, to, 0.019F), knuckles - 0.026F, 0.025F), kBone * 0.92F};
}

Solid stackedSkulls(vec3 p) {
  return nearest({skull(p, {-0.195, 0.2, 0}, 0.235F, -0.3F, 0.05F),
                  skull(p, {0, 0.2, 0.04}, 0.245F, 0, 0),
                  skull(p, {0.195, 0.2, 0}, 0.23F, 0.35F, -0.1F),
                  skull(p, {-0.105, 0.405, -0.03}, 0.23F, 0.15F, -0.15F),
                  skull(p, {0.1, 0.405, -0.03}, 0.23F, -0.2F, 0.12F),
                  skull(p, {0, 0.6, -0.06}, 0.215F, 0.1F, 0.05F)});
}

Solid bones(vec3 p) {
  const vec3 cage = turnedAboutY(p - vec3(0.2, 0.02, -0.08), 0.7F);
  const float rib = glm::clamp(glm::round(cage.z / 0.065F), -2.0F, 2.0F);
  const float ribs =
      max(hoop(cage, {0, 0.08, rib * 0.065F}, 0.16F - 0.01F * rib * rib, 0.014F), -p.y);
  return nearest(
      {skull(p, {-0.1, 0.07, 0.08}, 0.33F, -0.2F, -0.15F),
       skull(p, {-0.31, 0, -0.03}, 0.23F, 0.6F, 0.3F),
       {min(ribs, rod(cage, {0, 0.22, -0.15}, {0, 0.22, 0.15}, 0.018F)), kBone * 0.85F},
       {max(ball(p, vec3(0), {0.42, 0.1, 0.25}) + 0.015F * mottle(p, 16), -p.y), kMortar},
       longBone(p, {-0.42, 0.04, 0.2}, {-0.03, 0.06, 0.28}),
       longBone(p, {0.04, 0.05, 0.3}, {0.43, 0.07, 0.13}),
       longBone(p, {0.08, 0.15, 0.16}, {0.3, 0.05, 0.3})});
}

/// Ribs cross at a boss, over coursed stone.
Relief vault(vec2 uv) {
  const vec2 at = abs(uv - 0.5F);
  const float toDiagonal = abs(at.x - at.y) * 0.707F;
  const float toEdge = 0.5F - max(at.x, at.y);
  Relief web =
      masonry(at.x > at.y ? vec2(uv.y, uv.x) : uv, {kTombstone * 0.95F, 10, 5, 0.4F, 0.016F, 19});
  web.colour *= 0.75F + 0.3F * smoothstep(0.03F, 0.14F, min(toDiagonal, toEdge));
  web.height *= 0.6F;
  const float grain = noise(uv, {16, 16}, 27);
  const auto rib = [&](float along) {
    const float joint = smoothstep(0.42F, 0.5F, abs(glm::fract(along) - 0.5F));
    return Relief{kTombstone * (1.1F + 0.14F * grain - 0.4F * joint), 0.6F * grain - joint};
  };
  web = overlay(web, rib((at.x + at.y) * 4), within(toDiagonal - 0.048F, 0.04F), 5);
  web = overlay(web, rib(min(at.x, at.y) * 6), within(toEdge - 0.05F, 0.035F), 6);
  const float petals = 0.105F + 0.012F * glm::cos(8 * glm::atan(at.y, at.x));
  web = overlay(web, rib(0), within(glm::length(at) - petals, 0.03F), 8);
  return rivet(web, at, 0.045F, kTombstone * 1.2F);
}

}  // namespace

Gallery paintCrypt() {
  const Camera facingWall{.target = {0, 0.5, 0}, .range = 20};
  return {{"crypt", emboss(crypt, 0.08)},
          {"crypt_cracked", emboss(crackedCrypt, 0.08)},
          {"ossuary",
           stacked(emboss(niche), outlined(shoot(stackedSkulls, facingWall, glm::ivec2(kSide))))},
          {"vault", emboss(vault)},
          {"bones", shootSprite(bones, 96)}};
}

}  // namespace cub::art
