#include "gallery.hpp"
#include "sculpt/studio.hpp"

namespace cub::art {
namespace {

Solid barrel(vec3 p) {
  const float bulge = 0.37F - 0.4F * (p.y - 0.45F) * (p.y - 0.45F);
  const float stave = bearing(p) * 18 + 18;
  const float groove = smoothstep(0.38F, 0.5F, abs(glm::fract(stave) - 0.5F));
  const vec3 wood = kOak * (0.9F + 0.3F * hash(static_cast<int>(stave), 2) +
                            0.18F * noise({p.x, p.y}, {32, 4}, 1) - 0.4F * groove);
  const float fromHoop = abs(abs(abs(p.y - 0.45F) - 0.26F) - 0.11F);
  return nearest(
      {{max(drum(p, bulge - 0.008F * groove, 0.02F, 0.88F), -drum(p, 0.26F, 0.85F, 1)), wood},
       {max(drum(p, bulge + 0.012F, 0, 0.9F), fromHoop - 0.028F),
        kIron * (1.2F + 0.3F * mottle(p, 16))}});
}

Solid column(vec3 p) {
  const vec3 stone = mix(kSandstone, kPlaster, 0.4F) * (1 + 0.12F * mottle(p, 8));
  const vec3 m(p.x, abs(p.y - 0.46F), p.z);
  const float flutes = 0.006F * sin(bearing(p) * kTurn * 14);
  return {std::min({drum(p, 0.125F - 0.02F * p.y + flutes, 0, 1), drum(m, 0.155F, 0.39F, 0.42F),
                    drum(m, 0.19F, 0.43F, 0.56F)}),
          stone};
}

Solid flame(vec3 p, vec3 root, float size, float phase) {
  Solid fire{1};
  for (int tongue = 0; tongue < 5; ++tongue) {
    const auto side = static_cast<float>(tongue - 2);
    const float beat = kTurn * (phase + hash(tongue, 5));
    const float height = size * (1 - 0.24F * abs(side) + 0.14F * sin(beat));
    const float up = glm::clamp((p.y - root.y) / height, 0.0F, 1.0F);
    const vec3 swayed = p + vec3(0.1F * size * up * sin(beat - 6 * up), 0, 0);
    const vec3 foot = root + size * vec3(0.14F * side, 0, -0.05F * abs(side));
    const float distance =
        rod(swayed, foot, foot + vec3(0, height, 0), size * 0.2F * (1.02F - up * up));
    fire = nearest({fire,
                    {distance, mix(rgb(0xffa81e), rgb(0xd8340e), min(1.0F, up + 0.15F * abs(side))),
                     Finish::kGlow}});
  }
  return fire;
}

Solid brazier(vec3 p, float phase) {
  const vec3 iron = kIron * (1 + 0.3F * mottle(p, 16));
  const vec3 leg = inSector(p, 3);
  return nearest({{max(ball(p, {0, 0.52, 0}, {0.24, 0.17, 0.24}), p.y - 0.52F), iron},
                  {drum(p, 0.255F, 0.49F, 0.53F), kBrass},
                  {min(rod(leg, {0, 0.42, 0.13}, {0, 0.2, 0.08}, 0.02F),
                       rod(leg, {0, 0.2, 0.08}, {0, 0.02, 0.2}, 0.02F)),
                   iron},
                  {drum(p, 0.1F, 0.19F, 0.22F), kBrass},
                  flame(p, {0, 0.55, 0}, 0.34F, phase)});
}

Solid lantern(vec3 p) {
  const vec3 turned = turnedAboutY(p, 0.5F);
  const vec3 corner(abs(turned.x), p.y, abs(turned.z));
  return nearest(
      {{box(turned, {0, 0.25, 0}, {0.12, 0.16, 0.12}), rgb(0xf0a030), Finish::kGlow},
       {rod(corner, {0.125, 0.08, 0.125}, {0.125, 0.42, 0.125}, 0.02F), kIron},
       {box(turned, {0, 0.07, 0}, {0.15, 0.025, 0.15}), kIron},
       {box(turned, {0, 0.48, 0}, vec3(0.1, 0.07, 0.1) + vec3(1, 0, 1) * (0.48F - p.y)) * 0.7F,
        kIron},
       {rod(p, {0, 0.5, 0}, {0, 1, 0}, 0.014F + 0.007F * sin(p.y * 80)), kIron}});
}

Solid shrub(vec3 p) {
  const float leaves = mottle(p, 16) + 0.6F * mottle(p, 8);
  const float crown = min(ball(p, {0, 0.67, 0}, {0.25, 0.25, 0.25}),
                          ball(mirrored(p), {0.14, 0.55, 0}, {0.17, 0.14, 0.17}));
  return nearest({{(crown + 0.035F * leaves) * 0.7F, kMoss * (1.1F - 0.3F * leaves)},
                  {rod(p, {0, 0.2, 0}, {0.02, 0.5, 0}, 0.025F), kWalnut},
                  {min(drum(p, 0.12F + 0.22F * p.y, 0, 0.25F), drum(p, 0.195F, 0.22F, 0.27F)),
                   kClay * (1.1F + 0.1F * mottle(p, 8))}});
}

Solid arch(vec3 p, Solid filling) {
  const float out = glm::length(vec2(p.x, max(p.y - 0.52F, 0.0F)));
  const float round = p.y < 0.52F ? p.y * 6 : 3.12F + glm::atan(p.y - 0.52F, abs(p.x)) * 2.2F;
  const float joint = smoothstep(0.4F, 0.5F, abs(glm::fract(round) - 0.5F));
  const vec3 stone = kGranite * (1 + 0.25F * hash(static_cast<int>(round), p.x > 0) +
                                 0.14F * mottle(p, 16) - 0.5F * joint);
  filling.distance = std::max({filling.distance, out - 0.32F, -p.y});
  return nearest(
      {{std::max({abs(out - 0.38F) - 0.075F, abs(p.z) - 0.08F + 0.012F * joint, -p.y}), stone},
       filling});
}

Solid gate(vec3 p) {
  const float bars = min(glm::length(vec2(glm::mod(p.x + 0.06F, 0.12F) - 0.06F, p.z)),
                         glm::length(vec2(glm::mod(p.y, 0.26F) - 0.13F, p.z))) -
                     0.019F;
  return arch(p, nearest({{bars, kIron * 1.5F},
                          {box(p, {0, 0.39, 0.03}, {0.07, 0.07, 0.03}), kBrass},
                          {abs(p.z + 0.06F) - 0.005F, kIron * 0.35F}}));
}

Solid openGate(vec3 p, float phase) {
  const vec2 at(p.x, (p.y - 0.42F) * 0.75F);
  const float swirl = sin(3 * glm::atan(at.y, at.x) + 24 * glm::length(at) - phase * kTurn);
  return arch(
      p, {abs(p.z) - 0.005F,
          mix(rgb(0xf8c060), rgb(0xd06008), min(1.0F, glm::length(at) * (2.6F + 1.1F * swirl))),
          Finish::kGlow});
}

}  // namespace

Gallery paintFurniture() {
  return {{"barrel", shootSoftly(barrel, 96)},        {"column", shootSoftly(column, 128)},
          {"brazier", shootSoftly(brazier, 96, 6)},   {"lantern", shootSoftly(lantern, 64)},
          {"shrub", shootSoftly(shrub, 112)},         {"gate", shootSoftly(gate, 96)},
          {"gate_open", shootSoftly(openGate, 96, 6)}};
}

}  // namespace cub::art
