#include "sprites.hpp"

#include <algorithm>

#include "shapes.hpp"

namespace cub::art {
namespace {

using glm::abs;
using glm::mix;
using glm::sin;

Solid barrel(vec3 p, float /*phase*/) {
  const float bulge = 0.37F - 0.4F * (p.y - 0.45F) * (p.y - 0.45F);
  const float stave = bearing(p) * 18 + 18;
  const float groove = glm::smoothstep(0.38F, 0.5F, abs(glm::fract(stave) - 0.5F));
  const vec3 wood = kOak * (0.9F + 0.3F * hash(static_cast<int>(stave), 2) +
                            0.18F * noise({p.x, p.y}, {32, 4}, 1) - 0.4F * groove);
  const float fromHoop = abs(abs(abs(p.y - 0.45F) - 0.26F) - 0.11F);
  return nearest(
      {{glm::max(drum(p, bulge - 0.008F * groove, 0.02F, 0.88F), -drum(p, 0.26F, 0.85F, 1)), wood},
       {glm::max(drum(p, bulge + 0.012F, 0, 0.9F), fromHoop - 0.028F),
        kIron * (1.2F + 0.3F * mottle(p, 16))}});
}

Solid column(vec3 p, float /*phase*/) {
  const vec3 stone = mix(kSandstone, kPlaster, 0.4F) * (1 + 0.12F * mottle(p, 8));
  const vec3 mirrored(p.x, abs(p.y - 0.46F), p.z);
  const float flutes = 0.006F * sin(bearing(p) * kTurn * 14);
  return {std::min({drum(p, 0.125F - 0.02F * p.y + flutes, 0, 1),
                    drum(mirrored, 0.155F, 0.39F, 0.42F), drum(mirrored, 0.19F, 0.43F, 0.56F)}),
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
    fire = nearest(
        {fire,
         {distance, mix(rgb(0xffa81e), rgb(0xd8340e), glm::min(1.0F, up + 0.15F * abs(side))), 1}});
  }
  return fire;
}

Solid brazier(vec3 p, float phase) {
  const vec3 iron = kIron * (1 + 0.3F * mottle(p, 16));
  const vec3 leg = turnedAboutY(p, glm::round(bearing(p) * 3) * kTurn / 3);
  return nearest({{glm::max(ball(p, {0, 0.52, 0}, {0.24, 0.17, 0.24}), p.y - 0.52F), iron},
                  {drum(p, 0.255F, 0.49F, 0.53F), kBrass},
                  {glm::min(rod(leg, {0, 0.42, 0.13}, {0, 0.2, 0.08}, 0.02F),
                            rod(leg, {0, 0.2, 0.08}, {0, 0.02, 0.2}, 0.02F)),
                   iron},
                  {drum(p, 0.1F, 0.19F, 0.22F), kBrass},
                  flame(p, {0, 0.55, 0}, 0.34F, phase)});
}

Solid lantern(vec3 p, float /*phase*/) {
  const vec3 turned = turnedAboutY(p, 0.5F);
  const vec3 corner(abs(turned.x), p.y, abs(turned.z));
  return nearest(
      {{box(turned, {0, 0.25, 0}, {0.12, 0.16, 0.12}), rgb(0xf0a030), 1},
       {rod(corner, {0.125, 0.08, 0.125}, {0.125, 0.42, 0.125}, 0.02F), kIron},
       {box(turned, {0, 0.07, 0}, {0.15, 0.025, 0.15}), kIron},
       {box(turned, {0, 0.48, 0}, vec3(0.1, 0.07, 0.1) + vec3(1, 0, 1) * (0.48F - p.y)) * 0.7F,
        kIron},
       {rod(p, {0, 0.5, 0}, {0, 1, 0}, 0.014F + 0.007F * sin(p.y * 80)), kIron}});
}

Solid shrub(vec3 p, float /*phase*/) {
  const float leaves = mottle(p, 16) + 0.6F * mottle(p, 8);
  const float crown = glm::min(ball(p, {0, 0.67, 0}, {0.25, 0.25, 0.25}),
                               ball({abs(p.x), p.y, p.z}, {0.14, 0.55, 0}, {0.17, 0.14, 0.17}));
  return nearest({{(crown + 0.035F * leaves) * 0.7F, kMoss * (1.1F - 0.3F * leaves)},
                  {rod(p, {0, 0.2, 0}, {0.02, 0.5, 0}, 0.025F), kWalnut},
                  {glm::min(drum(p, 0.12F + 0.22F * p.y, 0, 0.25F), drum(p, 0.195F, 0.22F, 0.27F)),
                   kClay * (1.1F + 0.1F * mottle(p, 8))}});
}

Solid gem(vec3 p, float phase) {
  p.y -= 0.52F + 0.04F * sin(phase * kTurn);
  p = turnedAboutY(p, phase * kTurn / 6);
  const float facet = glm::round(bearing(p) * 6);
  const float out = turnedAboutY(p, facet * kTurn / 6).z;
  const float distance = std::max({0.75F * (out - 0.27F) - 0.62F * (p.y - 0.05F),
                                   0.7F * (out - 0.27F) + 0.7F * (p.y - 0.05F), p.y - 0.19F});
  return {distance, rgb(0x38c8f0) * (1.1F + 0.2F * sin(facet * 2.1F)), 0.3F};
}

Solid arch(vec3 p, Solid filling) {
  const float out = glm::length(vec2(p.x, glm::max(p.y - 0.52F, 0.0F)));
  const float round = p.y < 0.52F ? p.y * 6 : 3.12F + glm::atan(p.y - 0.52F, abs(p.x)) * 2.2F;
  const float joint = glm::smoothstep(0.4F, 0.5F, abs(glm::fract(round) - 0.5F));
  const vec3 stone = kGranite * (1 + 0.25F * hash(static_cast<int>(round), p.x > 0) +
                                 0.14F * mottle(p, 16) - 0.5F * joint);
  filling.distance = std::max({filling.distance, out - 0.32F, -p.y});
  return nearest(
      {{std::max({abs(out - 0.38F) - 0.075F, abs(p.z) - 0.08F + 0.012F * joint, -p.y}), stone},
       filling});
}

Solid gate(vec3 p, float /*phase*/) {
  const float bars = glm::min(glm::length(vec2(glm::mod(p.x + 0.06F, 0.12F) - 0.06F, p.z)),
                              glm::length(vec2(glm::mod(p.y, 0.26F) - 0.13F, p.z))) -
                     0.019F;
  return arch(p, nearest({{bars, kIron * 1.5F},
                          {box(p, {0, 0.39, 0.03}, {0.07, 0.07, 0.03}), kBrass},
                          {abs(p.z + 0.06F) - 0.005F, kIron * 0.35F}}));
}

Solid openGate(vec3 p, float phase) {
  const vec2 at(p.x, (p.y - 0.42F) * 0.75F);
  const float swirl = sin(3 * glm::atan(at.y, at.x) + 24 * glm::length(at) - phase * kTurn);
  return arch(p, {abs(p.z) - 0.005F,
                  mix(rgb(0xf8c060), rgb(0xd06008),
                      glm::min(1.0F, glm::length(at) * (2.6F + 1.1F * swirl))),
                  1});
}

Solid eyes(vec3 p, vec3 centre, float size) {
  const vec3 mirrored(abs(p.x), p.y, p.z);
  return nearest(
      {{ball(mirrored, centre, size * vec3(1, 1.2, 0.7)), vec3(1.1F)},
       {ball(mirrored, centre + size * vec3(-0.15, -0.1, 0.5), size * vec3(0.55, 0.7, 0.4)),
        vec3(0.06F)}});
}

Solid hero(vec3 p, float phase) {
  const vec3 skin = rgb(0xf2c49a);
  const vec3 feet(abs(p.x), p.y, p.z);
  p.y -= 0.016F * sin(phase * kTurn);
  const vec3 mirrored(abs(p.x), p.y, p.z);
  return nearest(
      {{ball(feet, {0.1, 0.06, 0.04}, {0.08, 0.06, 0.11}), kWalnut},
       {ball(p, {0, 0.28, 0}, {0.19, 0.2, 0.15}),
        abs(p.y - 0.22F) < 0.025F ? kWalnut : rgb(0x3a62b8)},
       {rod(mirrored, {0.14, 0.38, 0}, {0.23, 0.27, 0.04}, 0.05F), rgb(0x3a62b8)},
       {ball(mirrored, {0.25, 0.23, 0.06}, vec3(0.05F)), skin},
       {ball(p, {0, 0.43, 0}, {0.17, 0.05, 0.17}), kCrimson * 1.3F},
       {ball(p, {0, 0.6, 0}, {0.2, 0.18, 0.18}), skin},
       eyes(p, {0.08, 0.59, 0.15}, 0.042F),
       {glm::min(drum(p, 0.28F, 0.72F, 0.75F), ball(p, {0, 0.78, 0}, {0.18, 0.15, 0.18})),
        abs(p.y - 0.78F) < 0.022F ? kCrimson : kOak * 1.15F}});
}

Solid slime(vec3 p, float phase) {
  const float squash = 1 + 0.11F * sin(phase * kTurn);
  p *= vec3(squash, 1 / squash, squash);
  const vec3 mirrored(abs(p.x), p.y, p.z);
  const vec3 jelly = rgb(0xb03cc0);
  const float body = glm::max(ball(p, {0, 0.25, 0}, {0.38, 0.42, 0.34}), 0.04F - p.y);
  return nearest(
      {{glm::max(body, -ball(p, {0, 0.2, 0.34}, {0.17, 0.06, 0.1})) * 0.8F,
        body < -0.012F ? jelly * 0.25F : jelly},
       {rod(mirrored, {0.2, 0.58, 0}, {0.28, 0.74, 0}, 0.05F - 0.2F * (p.y - 0.58F)), kPlaster},
       {rod(mirrored, {0.08, 0.25, 0.32}, {0.08, 0.2, 0.32}, 0.018F), vec3(1.1F)},
       {rod(mirrored, {0.05, 0.47, 0.32}, {0.21, 0.54, 0.23}, 0.022F), jelly * 0.4F},
       eyes(p, {0.13, 0.41, 0.28}, 0.07F)});
}

}  // namespace

std::map<std::string, Image> paintSprites() {
  return {{"barrel", photograph(barrel, 96)},      {"column", photograph(column, 128)},
          {"brazier", photograph(brazier, 96, 6)}, {"lantern", photograph(lantern, 64)},
          {"shrub", photograph(shrub, 112)},       {"gem", photograph(gem, 64, 6)},
          {"gate", photograph(gate, 96)},          {"gate_open", photograph(openGate, 96, 6)},
          {"hero", photograph(hero, 80, 4)},       {"slime", photograph(slime, 80, 6)}};
}

}  // namespace cub::art
