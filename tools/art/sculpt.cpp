#include "sculpt.hpp"

#include <algorithm>
#include <optional>

#include "base/parallel.hpp"

namespace cub::art {
namespace {

using Field = std::function<Solid(vec3)>;

std::optional<vec3> colourSeen(const Field& field, vec2 at) {
  // From a little above, so that lids and bowls show.
  const vec3 way = glm::normalize(vec3(0, -0.16, -1));
  vec3 point = vec3(at.x, at.y - 0.04F, 0) - way;
  Solid solid = field(point);
  for (int step = 0; step < 200 && solid.distance > 0.001F && point.z > -1; ++step) {
    solid = field(point += way * solid.distance * 0.7F);
  }
  if (solid.distance > 0.003F) return std::nullopt;

  const auto slope = [&](vec3 axis) {
    return field(point + axis * 0.004F).distance - field(point - axis * 0.004F).distance;
  };
  const vec3 normal = glm::normalize(vec3(slope({1, 0, 0}), slope({0, 1, 0}), slope({0, 0, 1})));
  const vec3 light = glm::normalize(vec3(-0.55, 0.65, 0.65));
  const float openness = glm::clamp(field(point + normal * 0.04F).distance / 0.04F, 0.0F, 1.0F);
  const float brightness =
      (0.38F + 0.8F * glm::max(0.0F, glm::dot(normal, light))) * (0.55F + 0.45F * openness);
  const float shine =
      0.22F * glm::pow(glm::max(0.0F, glm::dot(normal, glm::normalize(light - way))), 30.0F);
  return glm::mix(solid.colour * brightness + shine,
                  solid.colour + 0.4F * glm::pow(glm::abs(normal.z), 4.0F) * vec3(0.3, 0.7, 0.6),
                  solid.glow);
}

}  // namespace

float ball(vec3 point, vec3 centre, vec3 radii) {
  return (glm::length((point - centre) / radii) - 1) * std::min({radii.x, radii.y, radii.z});
}

float rod(vec3 point, vec3 from, vec3 to, float radius) {
  const float along =
      glm::clamp(glm::dot(point - from, to - from) / glm::dot(to - from, to - from), 0.0F, 1.0F);
  return glm::distance(point, glm::mix(from, to, along)) - radius;
}

float drum(vec3 point, float radius, float bottom, float top) {
  constexpr float kRounding = 0.008F;
  const vec2 outside = vec2(glm::length(vec2(point.x, point.z)) - radius,
                            glm::max(bottom - point.y, point.y - top)) +
                       kRounding;
  return glm::length(glm::max(outside, 0.0F)) + glm::min(glm::max(outside.x, outside.y), 0.0F) -
         kRounding;
}

float box(vec3 point, vec3 centre, vec3 half) {
  constexpr float kRounding = 0.01F;
  const vec3 outside = glm::abs(point - centre) - half + kRounding;
  return glm::length(glm::max(outside, 0.0F)) +
         glm::min(std::max({outside.x, outside.y, outside.z}), 0.0F) - kRounding;
}

vec3 turnedAboutY(vec3 point, float angle) {
  return {point.x * glm::cos(angle) - point.z * glm::sin(angle), point.y,
          point.x * glm::sin(angle) + point.z * glm::cos(angle)};
}

Solid nearest(std::initializer_list<Solid> solids) {
  return *std::ranges::min_element(solids, {}, &Solid::distance);
}

Image photograph(const std::function<Solid(vec3 point, float phase)>& model, int side, int frames) {
  Image sheet({side * frames, side});
  parallelFor(sheet.width(), [&](int x) {
    const int frame = x / side;
    const Field field = [&](vec3 point) {
      return model(point, static_cast<float>(frame) / static_cast<float>(frames));
    };
    for (int y = 0; y < side; ++y) {
      glm::vec4 sum(0);
      for (const vec2 offset :
           {vec2(0.125, 0.375), vec2(0.625, 0.125), vec2(0.875, 0.625), vec2(0.375, 0.875)}) {
        const vec2 at = (vec2(x % side, y) + offset) / static_cast<float>(side);
        if (const auto colour = colourSeen(field, {at.x - 0.5F, 1 - at.y}))
          sum += glm::vec4(*colour, 1);
      }
      if (sum.a >= 2) sheet[{x, y}] = toTexel(vec3(sum) / sum.a);
    }
  });
  return sheet;
}

}  // namespace cub::art
