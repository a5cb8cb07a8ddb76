#include "scenery.hpp"

#include <glm/gtc/constants.hpp>

#include "paint.hpp"

namespace cub::art {
namespace {

using glm::mix;
using glm::smoothstep;

Image paint(glm::ivec2 size, const std::function<vec3(vec2 uv)>& colourAt) {
  Image image(size);
  for (int y = 0; y < size.y; ++y) {
    for (int x = 0; x < size.x; ++x) {
      image[{x, y}] =
          Rgba(glm::clamp(colourAt((vec2(x, y) + 0.5F) / vec2(size)), 0.0F, 1.0F) * 255.0F, 255);
    }
  }
  return image;
}

vec3 sky(vec2 uv) {
  const float rise = 1 - uv.y;
  const float angle = uv.x * glm::two_pi<float>();
  // Clouds lie on a sheet overhead, so they crowd together towards the horizon.
  const vec2 overhead =
      vec2(glm::sin(angle), glm::cos(angle)) * glm::sqrt(1 - rise * rise) / (rise + 0.22F) / 8.0F;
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

vec3 water(vec2 onSheet) {
  constexpr float kFrames = 8;
  const vec2 uv(glm::fract(onSheet.x * kFrames), onSheet.y);
  const float beat = glm::floor(onSheet.x * kFrames) / kFrames * glm::two_pi<float>();
  const float swell =
      noise(uv, {4, 4}, 1, 2) * glm::cos(beat) + noise(uv, {4, 4}, 8, 2) * glm::sin(beat);
  const float crest = smoothstep(0.14F, 0.0F, glm::abs(noise(uv, {4, 4}, 30, 1) + 0.3F * swell));
  return mix(rgb(0x245a78) * (1 + 0.18F * swell), rgb(0x86c2cf), 0.45F * crest);
}

}  // namespace

std::map<std::string, Image> paintScenery() {
  return {{"sky", paint({1024, 256}, sky)}, {"water", paint({512, 64}, water)}};
}

}  // namespace cub::art
