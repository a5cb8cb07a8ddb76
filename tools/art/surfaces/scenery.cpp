#include "gallery.hpp"
#include "paint/layers.hpp"

namespace cub::art {
namespace {

/// With all 256 levels, so that gradients show no bands.
Image smooth(glm::ivec2 size, vec3 (*colourAt)(vec2 uv)) {
  return sampled(size,
                 [&](vec2 uv) { return Rgba(glm::clamp(colourAt(uv), 0.0F, 1.0F) * 255.0F, 255); });
}

/// Clouds lie on a sheet overhead, so they crowd together towards the horizon.
vec2 onCloudSheet(vec2 uv) {
  const float rise = 1 - uv.y;
  const float angle = uv.x * kTurn;
  return vec2(sin(angle), glm::cos(angle)) * glm::sqrt(1 - rise * rise) / (rise + 0.22F) / 8.0F;
}

vec3 sky(vec2 uv) {
  const float rise = 1 - uv.y;
  const vec2 overhead = onCloudSheet(uv);
  const float cloud = noise(overhead, {8, 8}, 4, 5);
  const float sunlit = cloud - noise(overhead + vec2(0.008, 0.006), {8, 8}, 4, 5);
  vec3 colour = mix(rgb(0xcfdcdc), rgb(0x3f74b8), glm::pow(rise, 0.5F));
  colour = mix(colour, rgb(0xf4ecdf) * (0.93F + 0.3F * sunlit),
               0.92F * smoothstep(0.0F, 0.5F, cloud) * smoothstep(0.0F, 0.15F, rise));
  for (int range = 0; range < 2; ++range) {
    const float crest = 0.13F - 0.05F * static_cast<float>(range) +
                        0.07F * noise({uv.x, 0.5}, {8, 1}, 20 + 7 * range, 5);
    colour =
        mix(colour, mix(rgb(0xb4c4cc), range == 0 ? rgb(0x8ba1bb) : rgb(0x69869a), rise / 0.15F),
            smoothstep(0.003F, -0.003F, rise - crest));
  }
  return colour;
}

/// Three jagged ranges, the farthest palest.
vec3 behindMountains(vec3 colour, vec2 uv, vec3 haze, vec3 rock) {
  const float rise = 1 - uv.y;
  for (int range = 0; range < 3; ++range) {
    const float nearness = static_cast<float>(range + 1) / 3;
    const float peaks = 0.35F - abs(noise({uv.x, 0.3}, {16, 1}, 50 + 9 * range, 4));
    const float crest =
        0.2F - 0.14F * nearness +
        (0.1F - 0.04F * nearness) * (peaks + noise({uv.x, 0.3}, {4, 1}, 3 + range, 1));
    const float mist = smoothstep(0.0F, 0.12F, crest - rise);
    colour = mix(colour, mix(haze, rock, 0.3F + 0.7F * nearness - 0.25F * mist),
                 smoothstep(0.003F, -0.003F, rise - crest));
  }
  return colour;
}

/// From a point of the sky, in heights of the image.
vec2 fromSkyPoint(vec2 uv, vec2 point) {
  return {(glm::fract(uv.x - point.x + 0.5F) - 0.5F) * 5.5F, uv.y - point.y};
}

vec3 dusk(vec2 uv) {
  constexpr vec2 kSun(0.3, 0.8);
  const float rise = 1 - uv.y;
  const float toSun = glm::length(fromSkyPoint(uv, kSun));
  const float sunward = 0.5F + 0.5F * glm::cos((uv.x - kSun.x) * kTurn);
  const vec3 horizon = mix(rgb(0xe88c60), rgb(0xffbc50), sunward);
  vec3 colour = mix(horizon, rgb(0xc06458), smoothstep(0.1F, 0.42F + 0.2F * sunward, rise));
  colour = mix(colour, rgb(0x3c3468), smoothstep(0.25F, 0.95F, rise));
  colour += vec3(0.35, 0.3, 0.16) * glm::exp(-6 * toSun);
  colour = mix(colour, rgb(0xfff6d0), smoothstep(0.06F, 0.052F, toSun));
  const float cloud = noise(onCloudSheet(uv), {8, 8}, 14, 4);
  const float underlit = cloud - noise(onCloudSheet(uv + vec2(0, 0.012)), {8, 8}, 14, 4);
  const vec3 vapour = mix(rgb(0x744868), horizon * 1.1F,
                          glm::clamp(0.55F + 1.6F * underlit - 0.6F * cloud, 0.0F, 1.0F));
  colour = mix(colour, vapour,
               0.85F * smoothstep(0.1F, 0.45F, cloud) * smoothstep(0.17F, 0.32F, rise) *
                   smoothstep(1.0F, 0.7F, rise));
  return behindMountains(colour, uv, horizon * vec3(0.95, 0.75, 0.9), rgb(0x40294a));
}

float starlight(vec2 uv) {
  const vec2 grid = uv * vec2(128, 32);
  const int id = static_cast<int>(grid.x) + 128 * static_cast<int>(grid.y);
  const vec2 offset =
      8.0F * glm::fract(grid) - 1.5F - glm::floor(6.0F * vec2(hash(id, 1), hash(id, 2)));
  const float size = glm::pow(hash(id, 3), 6.0F);
  // The sky narrows towards the top, where stars would crowd together.
  if (hash(id, 4) > 0.5F * uv.y) return 0;
  return (0.2F + 0.9F * size) * glm::exp(-glm::dot(offset, offset) / (0.25F + 0.5F * size));
}

vec3 night(vec2 uv) {
  const float rise = 1 - uv.y;
  vec3 colour = mix(rgb(0x34508c), rgb(0x0e1438), glm::sqrt(rise));
  const float nebula = smoothstep(-0.1F, 0.9F, noise(onCloudSheet(uv), {4, 4}, 33, 4));
  colour += vec3(0.16, 0.06, 0.2) * nebula * smoothstep(0.15F, 0.5F, rise);
  const float aboveHem = rise - 0.3F - 0.12F * noise({uv.x, 0.3}, {8, 1}, 41, 2);
  const float rays = 0.7F + 0.4F * noise(uv, {128, 2}, 17, 1);
  const float curtain = smoothstep(-0.035F, 0.02F, aboveHem) *
                        smoothstep(0.42F * rays, 0.0F, aboveHem) *
                        smoothstep(-0.35F, 0.3F, noise({uv.x, 0.3}, {4, 1}, 6, 1));
  colour += mix(vec3(0.04, 0.46, 0.26), vec3(0.25, 0.12, 0.4), smoothstep(0.0F, 0.3F, aboveHem)) *
            curtain * rays;
  colour += starlight(uv) * vec3(1, 0.97, 0.9);
  const vec2 fromMoon = fromSkyPoint(uv, {0.62, 0.66});
  colour += vec3(0.18, 0.2, 0.24) * glm::exp(-10 * glm::length(fromMoon));
  colour = mix(colour, rgb(0xe4ecf4) * (0.92F + 0.16F * noise(fromMoon + 0.5F, {32, 32}, 2)),
               smoothstep(0.048F, 0.042F, glm::length(fromMoon)));
  return behindMountains(colour, uv, rgb(0x34508c), rgb(0x0c1228));
}

vec3 water(vec2 onSheet) {
  constexpr float kFrames = 8;
  const vec2 uv(glm::fract(onSheet.x * kFrames), onSheet.y);
  const float beat = glm::floor(onSheet.x * kFrames) / kFrames * kTurn;
  const float heave = swell(uv, 4, beat);
  const float crest = smoothstep(0.14F, 0.0F, abs(noise(uv, {4, 4}, 30, 1) + 0.3F * heave));
  return mix(rgb(0x245a78) * (1 + 0.18F * heave), rgb(0x86c2cf), 0.45F * crest);
}

}  // namespace

Gallery paintScenery() {
  return {{"sky", smooth({1024, 256}, sky)},
          {"sky_dusk", smooth({1024, 256}, dusk)},
          {"sky_night", smooth({1024, 256}, night)},
          {"water", smooth({512, 64}, water)}};
}

}  // namespace cub::art
