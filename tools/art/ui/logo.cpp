#include <vector>

#include "gallery.hpp"
#include "paint/layers.hpp"
#include "sculpt/studio.hpp"

namespace cub::art {
namespace {

/// Corners in hundredths of a capital's height, up from the baseline.
using Contour = std::vector<vec2>;

struct Letter {
  float left;
  Contour outline;
  Contour counter;
  bool brass = false;
};

std::vector<Letter> letters() {
  return {
      {-178,
       {{14, 0},
        {48, 0},
        {60, 12},
        {60, 28},
        {41, 28},
        {37, 21},
        {28, 21},
        {24, 25},
        {24, 49},
        {28, 53},
        {37, 53},
        {41, 46},
        {60, 46},
        {60, 62},
        {48, 74},
        {14, 74},
        {0, 60},
        {0, 14}}},
      {-112,
       {{14, 0},
        {38, 0},
        {44, 6},
        {46, 0},
        {69, 0},
        {65, 10},
        {65, 74},
        {38, 74},
        {41, 66},
        {41, 26},
        {36, 21},
        {28, 21},
        {24, 25},
        {24, 74},
        {-3, 74},
        {0, 66},
        {0, 14}}},
      {-38,
       {{-2, 0},
        {52, 0},
        {66, 14},
        {66, 60},
        {52, 74},
        {31, 74},
        {25, 69},
        {25, 100},
        {-5, 100},
        {1, 89},
        {1, 8}},
       {{25, 21}, {38, 21}, {42, 25}, {42, 49}, {38, 53}, {29, 53}, {25, 49}}},
      {35,
       {{15, 0},  {52, 0},  {68, 16}, {68, 42}, {58, 52}, {67, 61}, {67, 85}, {52, 100}, {15, 100},
        {0, 85},  {0, 71},  {22, 71}, {26, 78}, {38, 78}, {42, 74}, {42, 66}, {38, 62},  {22, 62},
        {22, 41}, {38, 41}, {42, 37}, {42, 27}, {38, 23}, {26, 23}, {22, 31}, {0, 31},   {0, 15}},
       {},
       true},
      {110,
       {{-4, 0}, {50, 0}, {72, 22}, {72, 78}, {50, 100}, {-4, 100}, {2, 88}, {2, 12}},
       {{27, 23}, {39, 23}, {46, 30}, {46, 70}, {39, 77}, {27, 77}},
       true}};
}

/// Negative inside.
float toContour(vec2 at, const Contour& contour) {
  float distance = 1000;
  bool inside = false;
  for (size_t i = 0; i < contour.size(); ++i) {
    const vec2 from = contour[i];
    const vec2 to = contour[(i + 1) % contour.size()];
    distance = min(distance, fromLine(at, from, to));
    if ((from.y > at.y) != (to.y > at.y) &&
        at.x < mix(from.x, to.x, (at.y - from.y) / (to.y - from.y)))
      inside = !inside;
  }
  return inside ? -distance : distance;
}

Solid carved(vec3 p, const Letter& letter) {
  constexpr float kBevel = 0.055F;
  constexpr float kThickness = 0.42F;
  const vec2 at = vec2(p) * 100.0F - vec2(letter.left, 0);
  const float bound =
      box(p, {letter.left / 100 + 0.34F, 0.5, -kThickness / 2}, {0.42, 0.51, kThickness / 2});
  if (bound > 0.08F) return {bound};

  const float edge = max(toContour(at, letter.outline), -toContour(at, letter.counter)) / 100;
  const float block = std::max({edge, p.z, (edge + p.z + kBevel) * 0.707F, -kThickness - p.z});
  if (block > 0.03F) return {block};

  const vec2 uv = vec2(p) / 4.0F + 0.5F;
  const float flank = smoothstep(-kBevel, -kBevel - 0.015F, p.z);
  const float face = smoothstep(-0.008F, -0.002F, p.z);
  const float rough = noise(uv, {32, 32}, 5);
  if (letter.brass) {
    const vec3 front = mix(kBrass * vec3(1.35, 1.12, 0.8), kBrass * vec3(1.48, 1.6, 2.2),
                           smoothstep(0.1F, 0.95F, p.y));
    const float groove = smoothstep(0.012F, 0.004F, abs(edge + kBevel + 0.02F));
    return {block + 0.0012F * rough + 0.003F * groove,
            mix(mix(kBrass * 1.25F, front, face), kRust * 0.85F, max(flank, 0.3F * groove)),
            Finish::kMetal};
  }
  const float crack = smoothstep(0.045F, 0.0F, abs(noise(uv, {8, 8}, 23, 4))) *
                      smoothstep(-0.15F, 0.1F, noise(uv, {8, 8}, 40, 1));
  const float chips = smoothstep(0.25F, 0.7F, rough) * smoothstep(-0.08F, -0.03F, edge);
  const float moss = smoothstep(0.05F, 0.3F, noise(uv, {32, 32}, 9, 3) * 0.6F + 0.35F - 2 * p.y);
  const vec3 stone = mix(mix(kGranite, kPlaster, 0.15F + 0.9F * p.y), kMoss, 0.75F * moss);
  return {block + 0.002F * rough + 0.012F * chips + 0.005F * crack,
          mix(stone * (1 - 0.55F * crack), kIron * 0.8F, flank)};
}

}  // namespace

Gallery paintLogo() {
  const std::vector<Letter> word = letters();
  const auto model = [&](vec3 p) {
    // Sheared, so that the faces stay square to the picture while the undersides show.
    p.y -= 0.28F * min(p.z + 0.055F, 0.0F);
    Solid closest{1};
    for (const Letter& letter : word) closest = nearest({closest, carved(p, letter)});
    return closest;
  };
  const Camera camera{.target = {0.02, 0.5, 0}, .range = 7, .height = 1.28F, .centre = {0.5, 0.46}};
  return {{"ui/logo", outlined(outlined(shoot(model, camera, {384, 128})))}};
}

}  // namespace cub::art
