#include "gallery.hpp"
#include "paint/layers.hpp"
#include "sculpt/shapes.hpp"

namespace cub::art {
namespace {

constexpr int kEffectSide = 48;

using Paint = std::optional<vec3>;

/// `at` runs from -1 to 1 with y up, and `phase` from 0 towards 1.
Image animated(int frames, Paint (*paint)(vec2 at, float phase)) {
  return strip(frames, [&](int frame) {
    const float phase = static_cast<float>(frame) / static_cast<float>(frames);
    return cutOut(kEffectSide, [&](vec2 uv) { return paint({2 * uv.x - 1, 1 - 2 * uv.y}, phase); });
  });
}

vec2 heading(float angle) {
  return {glm::cos(angle), sin(angle)};
}

Paint ember(vec2 at, float phase) {
  const float out = glm::length(at);
  const float angle = glm::atan(at.y, at.x);
  const float boil = grain(vec3(at * 4.0F, 0.5F) + 0.6F * vec3(0, heading(phase * kTurn)), 5);
  const float tongues = sin(7 * angle + 9 * out - phase * kTurn + 2 * boil) +
                        0.5F * sin(3 * angle + 5 * out + phase * kTurn);
  const float heat = 1.25F - 1.85F * out + out * (0.3F * tongues + 0.45F * boil);
  if (heat > 0 && out < 0.94F) return fireColour(0.87F * heat);
  for (int mote = 0; mote < 9; ++mote) {
    const float age = glm::fract(phase + hash(mote, 1));
    const vec2 centre =
        heading(0.7F * static_cast<float>(mote) - 0.5F * age) * (0.68F + 0.22F * age);
    if (glm::distance(at, centre) < 0.05F - 0.025F * age) return fireColour(0.7F - 0.52F * age);
  }
  return std::nullopt;
}

Paint flash(vec2 at, float phase) {
  const float angle = glm::atan(at.y, at.x);
  const float point = 1 - fromMultiple(angle + 0.2F, kTurn / 7) * 14 / kTurn;
  const float radius = (0.2F + 1.1F * phase) * (1 + point * point * (0.9F + 0.4F * sin(3 * angle)));
  if (phase > 0.2F || glm::length(at) > radius) return std::nullopt;
  return fireColour(1.15F - 0.9F * glm::length(at) / radius);
}

Paint sparks(vec2 at, float phase) {
  for (int i = 0; i < 17; ++i) {
    if (phase > 0.5F + 0.6F * hash(i, 4)) continue;
    const vec2 way =
        heading((static_cast<float>(i) + hash(i, 2)) * kTurn / 17) * (0.6F + 0.3F * hash(i, 3));
    const auto flown = [&](float age) {
      return vec3(way * glm::sqrt(age) - vec2(0, 0.1F * age * age), 0);
    };
    const vec3 tip = flown(phase + 0.17F);
    if (taper(vec3(at, 0), flown(phase * 0.85F + 0.01F), tip, 0.012F, 0.036F - 0.012F * phase) < 0)
      return fireColour(0.98F - 0.62F * phase - 1.8F * glm::distance(vec3(at, 0), tip));
  }
  return std::nullopt;
}

Paint smoke(vec2 at, float phase) {
  const float curl = grain(vec3(at * 6.0F, phase * 2), 6);
  for (int puff = 0; puff < 9; ++puff) {
    const vec2 centre = heading(2.4F * static_cast<float>(puff)) * (0.25F + 0.45F * hash(puff, 7)) *
                            (0.3F + 0.75F * phase) +
                        vec2(0, 0.12F * phase);
    const float radius = (0.2F + 0.1F * hash(puff, 8)) * sin(0.3F + 2.9F * phase);
    const vec2 offset = (at - centre) / radius;
    if (glm::length(offset) + curl * (0.3F + phase) > 1) continue;
    const float heat =
        1.75F - 2.3F * phase - 1.3F * glm::length(at) + 0.4F * curl - 0.3F * glm::length(offset);
    if (heat > 0.1F) return fireColour(0.87F * heat);
    return rgb(0x6c6668) * (1 + 0.35F * glm::dot(offset, vec2(-0.6, 0.8)) + 0.2F * curl);
  }
  return std::nullopt;
}

Paint burst(vec2 at, float phase) {
  for (const auto layer : {sparks, flash, smoke}) {
    if (const Paint colour = layer(at, phase)) return colour;
  }
  return std::nullopt;
}

}  // namespace

Gallery paintEffects() {
  return {{"ember", animated(4, ember)}, {"spark", animated(6, burst)}};
}

}  // namespace cub::art
