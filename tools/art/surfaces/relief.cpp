#include "surfaces/relief.hpp"

#include "core/image/relief.hpp"

namespace cub::art {

Relief overlay(const Relief& under, const Relief& top, float cover, float thickness) {
  const float opacity = smoothstep(0.0F, 0.3F, cover);
  return {mix(under.colour, top.colour, opacity), mix(under.height, top.height + thickness, cover)};
}

Relief rivet(const Relief& under, vec2 offset, float radius, vec3 colour) {
  const float dome = glm::sqrt(max(0.0F, 1 - glm::dot(offset, offset) / (radius * radius)));
  return {dome > 0 ? colour : under.colour, under.height + 2.5F * dome};
}

Painting emboss(const std::function<Relief(vec2 uv)>& surface, double gloss, int width) {
  const Grid<Relief> relief = sampled({kSide, kSide}, surface);
  const auto height = [&](int x, int y) {
    return relief[(glm::ivec2(x, y) + kSide) % kSide].height;
  };
  const vec3 light = glm::normalize(vec3(-0.45, -0.65, 0.8));
  const auto normalAt = [&](int x, int y) {
    return glm::normalize(
        vec3(height(x - 1, y) - height(x + 1, y), height(x, y - 1) - height(x, y + 1), 2));
  };
  const Image colours = filled({width, kSide}, [&](glm::ivec2 at) {
    const int x = at.x;
    const int y = at.y;
    const vec3 normal = normalAt(x, y);
    float overhang = 0;
    for (int i = 1; i <= 4; ++i) overhang += max(0.0F, height(x - i / 2, y - i) - height(x, y));
    const float brightness = 0.42F + 0.72F * max(0.0F, glm::dot(normal, light));
    return toTexel(relief[at].colour * brightness / (1 + 0.05F * overhang));
  });
  // The colours show some of the slope already.
  return {colours, filled({width, kSide}, [&](glm::ivec2 at) {
            return normalTexel(normalAt(at.x, at.y) * vec3(0.8, -0.8, 1), gloss);
          })};
}

Painting stacked(const Painting& under, const Image& top) {
  return {stacked(under.image, top), filled(top.size(), [&](glm::ivec2 at) {
            return top[at].a > 0 ? normalTexel({0, 0, 1}, 0) : under.relief[at];
          })};
}

}  // namespace cub::art
