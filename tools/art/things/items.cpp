#include "gallery.hpp"
#include "paint/layers.hpp"
#include "sculpt/studio.hpp"

namespace cub::art {
namespace {

using enum Finish;

constexpr int kItemSide = 64;
constexpr int kItemFrames = 6;

/// A round bow and a square bit.
Solid brassKey(vec3 p) {
  const vec3 m = mirrored(p);
  return nearest(
      {{std::min({hoop(p, {0, 0.735, 0}, 0.17F, 0.048F), ball(m, {0.23, 0.735, 0}, vec3(0.048F)),
                  rod(p, {0, 0.06, 0}, {0, 0.55, 0}, 0.046F), collar(p, 0.5F, 0.055F, 0.032F),
                  collar(p, 0.41F, 0.045F, 0.02F), box(p, {0.07, 0.19, 0}, {0.07, 0.11, 0.028}),
                  box({p.x, abs(p.y - 0.19F), p.z}, {0.15, 0.072, 0}, {0.08, 0.038, 0.028})}),
        kBrass * 1.28F, kMetal}});
}

/// A diamond bow, a sapphire and a toothed bit.
Solid silverKey(vec3 p) {
  const vec3 folded(abs(p.x), abs(p.y - 0.73F), p.z);
  const vec3 m = mirrored(p);
  return nearest({{std::min({rod(folded, {0.21, 0, 0}, {0, 0.2, 0}, 0.04F),
                             taper(p, {0, 0.03, 0}, {0, 0.52, 0}, 0.038F, 0.045F),
                             taper(m, {0, 0.47, 0}, {0.12, 0.47, 0}, 0.034F, 0.024F),
                             rod(p, {0, 0.1, 0}, {0.2, 0.1, 0}, 0.03F),
                             rod(p, {0, 0.2, 0}, {0.13, 0.2, 0}, 0.03F),
                             rod(p, {0, 0.3, 0}, {0.2, 0.3, 0}, 0.03F)}),
                   kSilver * 1.1F, kMetal},
                  {(folded.x + folded.y + 1.4F * abs(p.z) - 0.15F) * 0.5F, rgb(0x48a0ff), kGlass}});
}

/// The keys lean, so that they stay legible edge on.
Image turning(const Model& key) {
  return strip(kItemFrames, [&](int frame) {
    const float angle = kTurn * (static_cast<float>(frame) + 0.15F) / kItemFrames;
    const vec3 middle(0, 0.5, 0);
    return outlined(shootSprite(
        [&](vec3 p) { return key(turnedAboutY(turnedAboutZ(p - middle, 0.35F), angle) + middle); },
        kItemSide, 0.05F));
  });
}

Solid potion(vec3 p) {
  const float flask = fused(ball(p, {0, 0.33, 0}, vec3(0.33F)), drum(p, 0.095F, 0.5F, 0.8F), 0.08F);
  const float level = p.y - 0.5F;
  const bool bubble = min(glm::distance(vec2(p), vec2(0.17, 0.36)) - 0.022F,
                          glm::distance(vec2(p), vec2(0.21, 0.44)) - 0.014F) < 0;
  const vec3 liquid = mix(rgb(0xff3830), rgb(0xc01428), glm::clamp(p.y * 2, 0.0F, 1.0F));
  const vec3 glass =
      level > 0 ? rgb(0xa8c4d0) : mix(liquid, rgb(0xff9c90), level > -0.025F || bubble ? 0.7F : 0);
  const vec2 cross = abs(vec2(p) - vec2(0, 0.33));
  const float badge =
      std::max({flask - 0.012F, min(cross.x, cross.y) - 0.036F, cross.x - 0.11F, cross.y - 0.11F});
  return nearest({{flask, glass, kGlass},
                  {badge, kPlaster * 1.1F},
                  {collar(p, 0.8F, 0.105F, 0.03F), rgb(0xc0dce4), kGlass},
                  {collar(p, 0.69F, 0.1F, 0.024F), kBrass, kMetal},
                  {drum(p, 0.08F + 0.15F * (p.y - 0.8F), 0.8F, 0.93F), kOak * 1.3F}});
}

Solid powder(vec3 p) {
  const vec3 keg = p - vec3(-0.12, 0, -0.12);
  const float bulge = 0.32F - 0.45F * (p.y - 0.38F) * (p.y - 0.38F);
  const float groove = smoothstep(0.36F, 0.5F, abs(glm::fract(bearing(keg) * 14) - 0.5F));
  const float fromHoop = abs(abs(p.y - 0.38F) - 0.25F);
  const vec3 pile = p - vec3(0.18, 0, 0.3);
  const vec3 shot(0.125F);
  return nearest(
      {{max(drum(keg, bulge - 0.008F * groove, 0, 0.76F), -drum(keg, 0.22F, 0.7F, 1)),
        (abs(p.y - 0.4F) < 0.09F ? kCrimson * 1.15F : kOak * 1.15F) * (1 - 0.45F * groove)},
       {max(drum(keg, bulge + 0.015F, 0, 0.76F), fromHoop - 0.036F), kBrass, kMetal},
       {taper(keg, {0, 0.62, 0}, {0, 0.84, 0}, 0.23F, 0.03F) * 0.7F + 0.006F * mottle(p, 32),
        kIron * 0.7F},
       {min(ball(mirrored(pile), {0.128, 0.15, 0}, shot), ball(pile, {0, 0.355, -0.03}, shot)),
        kIron * 1.7F, kMetal},
       {ball(p, {-0.22, 0.15, 0.32}, shot), kIron * 1.7F, kMetal}});
}

Solid chalice(vec3 p, float phase) {
  const float bowl = max(abs(ball(p, {0, 0.79, 0}, {0.27, 0.35, 0.27})) - 0.014F, p.y - 0.84F);
  const float splay = max(0.0F, 1 - p.y / 0.22F);
  const vec3 sector = inSector(turnedAboutY(p, phase * kTurn / 6), 6);
  return nearest(
      {{std::min({bowl, collar(p, 0.84F, 0.275F, 0.022F), collar(p, 0.62F, 0.245F, 0.015F),
                  drum(p, 0.045F + 0.2F * splay * splay, 0.01F, 0.45F) * 0.5F,
                  collar(p, 0.03F, 0.21F, 0.025F), ball(p, {0, 0.3, 0}, {0.1, 0.06, 0.1}),
                  hoop(mirrored(p), {0.32, 0.66, 0}, 0.1F, 0.022F),
                  hoop(sector, {0, 0.73, 0.28}, 0.055F, 0.013F)}),
        kBrass * vec3(1.38, 1.38, 1.2), kMetal},
       {ball(sector, {0, 0.73, 0.28}, {0.052, 0.052, 0.035}), rgb(0xe81838), kGlass}});
}

Solid gem(vec3 p, float phase) {
  p.y -= 0.52F + 0.04F * sin(phase * kTurn);
  p = turnedAboutY(p, phase * kTurn / 6);
  const float facet = glm::round(bearing(p) * 6);
  const float out = inSector(p, 6).z;
  const float distance = std::max({0.75F * (out - 0.27F) - 0.62F * (p.y - 0.05F),
                                   0.7F * (out - 0.27F) + 0.7F * (p.y - 0.05F), p.y - 0.19F});
  return {distance, rgb(0x38c8f0) * (1.1F + 0.2F * sin(facet * 2.1F)), kGlass};
}

Image chaliceFrame(int frame) {
  constexpr std::array<float, kItemFrames> kGlintSizes{0, 0.09F, 0.19F, 0.12F, 0, 0};
  const float phase = static_cast<float>(frame) / kItemFrames;
  const Image glint = cutOut(kItemSide, [&](vec2 uv) -> std::optional<vec3> {
    const vec2 root = glm::sqrt(abs(uv - vec2(20.5, 11.5) / float{kItemSide}));
    if (root.x + root.y >= glm::sqrt(kGlintSizes[frame])) return std::nullopt;
    return vec3(1, 1, 0.9);
  });
  return stacked(outlined(shootSprite([&](vec3 p) { return chalice(p, phase); }, kItemSide)),
                 glint);
}

}  // namespace

Gallery paintItems() {
  return {{"key_brass", turning(brassKey)},
          {"key_silver", turning(silverKey)},
          {"potion", outlined(shootSprite(potion, kItemSide, 0.1F))},
          {"powder", outlined(shootSprite(powder, kItemSide))},
          {"gem", shootSoftly(gem, kItemSide, kItemFrames)},
          {"chalice", strip(kItemFrames, chaliceFrame)}};
}

}  // namespace cub::art
