#include "gallery.hpp"
#include "paint/layers.hpp"
#include "sculpt/studio.hpp"

namespace cub::art {
namespace {

using enum Finish;

constexpr int kPropSide = 96;

Solid candle(vec3 p, float height, float beat) {
  const float drips = 0.004F * sin(bearing(p) * kTurn * 5) * smoothstep(0.3F, 1.0F, p.y / height);
  const float length = 0.085F + 0.018F * sin(beat);
  const float up = glm::clamp((p.y - height - 0.025F) / length, 0.0F, 1.0F);
  const vec3 swayed = p + vec3(0.012F * up * sin(beat + 1.5F - 2 * up), 0, 0);
  return nearest({{drum(p, 0.023F + drips, 0, height), kPlaster * (1 + 0.2F * p.y / height)},
                  {min(drum(p, 0.048F, -0.012F, 0.006F), ball(p, {0, -0.02, 0}, vec3(0.025F))),
                   kBrass, kMetal},
                  {taper(swayed, {0, height + 0.026F, 0}, {0, height + length, 0}, 0.026F, 0.007F),
                   fireColour(1.05F - 0.55F * up - 14 * abs(swayed.x)), kGlow}});
}

Solid candles(vec3 p, float phase) {
  const vec3 leg = inSector(turnedAboutY(p, kTurn / 6), 3);
  const vec3 m = mirrored(p);
  const float arms = min(max(hoop(p, {0, 0.68, 0}, 0.125F, 0.017F), p.y - 0.68F),
                         max(hoop(p, {0, 0.66, 0}, 0.25F, 0.017F), p.y - 0.62F));
  Solid stand{
      std::min({rod(p, {0, 0.1, 0}, {0, 0.72, 0}, 0.022F), arms,
                hoop(m, {0.058, 0.365, 0}, 0.036F, 0.01F),
                ball(p, {0, 0.24, 0}, {0.038, 0.028, 0.038}), ball(p, {0, 0.555, 0}, vec3(0.032F)),
                max(hoop({leg.z, leg.y, leg.x}, {0.02, 0.01, 0}, 0.13F, 0.016F), 0.01F - p.y),
                ball(leg, {0, 0.02, 0.165}, vec3(0.026F))}),
      kIron * 1.6F, kMetal};
  for (int i = -2; i <= 2; ++i) {
    const auto side = static_cast<float>(i);
    stand = nearest({stand, candle(p - vec3(0.123F * side, 0.725F - 0.05F * abs(side), 0),
                                   0.09F + 0.04F * hash(i, 8), kTurn * (phase + hash(i, 2)))});
  }
  return stand;
}

Solid urn(vec3 p) {
  const float body = fused(fused(ball(p, {0, 0.5, 0}, {0.3, 0.26, 0.3}),
                                 taper(p, {0, 0.14, 0}, {0, 0.42, 0}, 0.07F, 0.25F), 0.04F),
                           drum(p, 0.115F, 0.6F, 0.89F), 0.07F);
  const float around = bearing(p) * 14 + 14;
  const float zigzag = abs(p.y - 0.47F - 0.2F * abs(glm::fract(around) - 0.5F));
  const bool banded = abs(p.y - 0.52F) < 0.095F;
  const bool inlaid = banded ? zigzag < 0.017F : abs(abs(p.y - 0.52F) - 0.105F) < 0.01F;
  const bool rayed = p.y < 0.34F && abs(glm::fract(around) - 0.5F) < 1.9F * (0.34F - p.y);
  const vec3 ground = banded || rayed || abs(p.y - 0.79F) < 0.025F ? rgb(0x2c4a58) : kClay * 1.2F;
  return nearest(
      {{max(body, -drum(p, 0.085F, 0.7F, 1)), inlaid ? kSandstone * 1.15F : ground, kLeather},
       {std::min({collar(p, 0.885F, 0.135F, 0.028F), drum(p, 0.17F - 0.9F * p.y, 0, 0.08F) * 0.7F,
                  hoop(mirrored(p), {0.215, 0.745, 0}, 0.1F, 0.021F)}),
        kClay * 1.15F, kLeather}});
}

Solid shard(vec3 p, float length, float radius) {
  const float facet = glm::round(bearing(p) * 6);
  const vec3 face = inSector(p, 6);
  const float side = face.z - radius * (0.7F + 0.3F * p.y / length);
  const float tip = 0.85F * face.z + 0.53F * (p.y - length);
  const float edge = smoothstep(0.02F, 0.0F, min(abs(side - tip), 0.577F * face.z - abs(face.x)));
  const float light = 0.2F + 0.5F * p.y / length - 0.2F * sin(facet) + (tip > side ? 0.2F : 0) +
                      0.25F * edge + 0.12F * mottle(p, 8);
  return {std::max({side, tip, -p.y}),
          smoothstep(vec3(-0.5, -0.05, -0.8), vec3(1.15, 1.4, 0.65), vec3(light)), kGlow};
}

Solid crystal(vec3 p) {
  struct Growth {
    vec3 root;
    float lean;
    float length;
  };
  constexpr std::array<Growth, 7> kGrowths{{{{0, 0.04, -0.05}, 0.06F, 0.91F},
                                            {{-0.08, 0.05, 0}, -0.36F, 0.68F},
                                            {{0.1, 0.05, 0}, 0.42F, 0.62F},
                                            {{-0.15, 0.06, 0.1}, -0.85F, 0.4F},
                                            {{0.17, 0.06, 0.1}, 0.95F, 0.34F},
                                            {{-0.03, 0.04, 0.17}, -0.17F, 0.4F},
                                            {{0.07, 0.04, 0.22}, 0.4F, 0.27F}}};
  Solid cluster{max(ball(p, {0, 0.01, 0}, {0.38, 0.14, 0.29}) + 0.025F * mottle(p, 8), -p.y),
                rgb(0x5c5470)};
  for (const auto& [root, lean, length] : kGrowths)
    cluster = nearest({cluster, shard(turnedAboutY(turnedAboutZ(p - root, lean), 0.25F + lean / 3),
                                      length, 0.03F + 0.1F * length)});
  return cluster;
}

Solid nozzle(vec3 p) {
  return nearest(
      {{min(drum(p, 0.21F, 0, 0.03F),
            max(drum(p, 0.15F - 0.45F * p.y, 0, 0.11F), -drum(p, 0.07F, 0.06F, 1))),
        kIron * 1.5F, kMetal},
       {min(collar(p, 0.11F, 0.098F, 0.016F),
            ball(inSector(p, 8), {0, 0.035, 0.175}, vec3(0.019F))),
        kRust * 1.4F, kMetal},
       {ball(inSector(p, 10), {0, 0.065, 0.113}, {0.013, 0.02, 0.015}), fireColour(0.4F), kGlow}});
}

/// The noise scrolls a whole repeat in four frames, so the full flame loops.
std::optional<vec3> jetFlame(vec2 uv, int frame) {
  constexpr std::array kHeights{0.09F, 0.115F, 0.1F, 0.33F, 0.82F, 0.84F, 0.81F, 0.83F};
  constexpr float kMouth = 0.855F;
  const float height = kHeights[frame];
  const float up = (kMouth - uv.y) / height;
  const vec2 scrolled(uv.x, uv.y + static_cast<float>(frame) / 4);
  const glm::ivec2 texel(uv * float{kPropSide} / 2.0F);
  if (frame >= 3 && uv.y > 0.05F && uv.y < 0.75F &&
      abs(uv.x - 0.5F) < 0.3F * (0.95F - uv.y) + 0.1F && up < 1.5F &&
      hash(texel.x + 64 * frame, texel.y) > 0.982F && abs(uv.x - 0.5F) > 0.2F * height)
    return fireColour(0.65F);
  if (up < 0 || up > 1) return std::nullopt;
  const float girth =
      (0.04F + 0.035F * height + 0.32F * height * up) * glm::sqrt(1 - up * up * up * 0.9F);
  const float sway = 0.07F * up * height * noise(scrolled, {4, 4}, 6, 2);
  const float heat = 1 - abs(uv.x - 0.5F + sway) / girth - 0.35F * up * up -
                     0.9F * glm::pow(up, 8.0F) +
                     (0.15F + 0.55F * up) * noise(scrolled, {16, 4}, 15);
  if (heat < 0.05F) return std::nullopt;
  return fireColour(0.15F + 1.1F * heat);
}

Image jet() {
  const Image base = shootSprite(nozzle, kPropSide);
  return strip(8, [&](int frame) {
    return stacked(base, cutOut(kPropSide, [&](vec2 uv) { return jetFlame(uv, frame); }));
  });
}

Image candlesFrame(int frame) {
  return shootSprite([&](vec3 p) { return candles(p, static_cast<float>(frame) / 4); }, kPropSide,
                     0.1F);
}

}  // namespace

Gallery paintProps() {
  return {{"candles", strip(4, candlesFrame)},
          {"urn", shootSprite(urn, kPropSide)},
          {"crystal", shootSprite(crystal, kPropSide)},
          {"jet", jet()}};
}

}  // namespace cub::art
