#include "creatures/armoury.hpp"

namespace cub::art::creature {

Patch sword(vec3 p, bool kindled) {
  const vec3 m = mirrored(p);
  const float width = min(0.023F, (0.35F - p.y) * 0.42F);
  const float blade =
      std::max({0.35F * (m.x - width) + abs(p.z) - 0.002F, m.x - width, 0.04F - p.y});
  Coat coat{rgb(0xc4ccd8), 0.6F};
  if (m.x < 0.004F && p.y < 0.26F) coat = {kGhostLight * 0.5F, 1};
  if (kindled) coat = {mix(vec3(0.9, 1, 1), kGhostLight * 0.85F, min(1.0F, m.x * 55)), 0, 1};
  return Patch{blade, coat} |
         Patch{min(taper(m, {0, 0.036, 0}, {0.055, 0.05, 0}, 0.013F, 0.008F),
                   bead(p, {0, -0.045, 0}, 0.015F)),
               kTrim} |
         Patch{rod(p, {0, -0.04, 0}, {0, 0.04, 0}, 0.01F), kLeather};
}

Patch shield(vec3 p) {
  const vec3 m = mirrored(p);
  const float edge = max(glm::length(vec2(m.x + 0.125F, min(p.y - 0.03F, 0.0F))) - 0.215F,
                         p.y - 0.125F + 0.22F * m.x);
  const float face = p.z - 0.04F + 2.2F * p.x * p.x;
  const bool rim = edge > -0.013F;
  Coat coat = (p.x > 0) == (p.y > 0.015F) ? kCloth : Coat{rgb(0x34323e), 0.2F};
  if (face < -0.003F) coat = {kWalnut * (fromMultiple(p.x, 0.04F) < 0.004F ? 0.5F : 1)};
  if (rim) coat = kTrim;
  const float star = glm::sqrt(m.x) + glm::sqrt(abs(p.y - 0.015F) * 0.7F);
  if (face > 0 && star < 0.25F) coat = kTrim;
  return Patch{max(edge, abs(face) - (rim ? 0.011F : 0.007F)) * 0.9F, coat} |
         Patch{bead(p, {0, 0.015, 0.04}, 0.02F), kSteel};
}

Patch streak(vec3 p) {
  const float behind = glm::atan(p.x, p.y);
  const float width = 0.035F * (1 - behind / 1.9F);
  const float out = glm::length(vec2(p)) - 0.33F + 0.05F * behind;
  return {std::max({abs(out + width) - width, abs(p.z) - 0.004F, (0.1F - behind) * 0.2F}) * 0.8F,
          {mix(kGhostLight * 0.8F, vec3(0.85, 1, 1), smoothstep(-0.04F, 0.0F, out)), 0, 1}};
}

}  // namespace cub::art::creature
