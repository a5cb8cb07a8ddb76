#include "studio.hpp"

#include <stb_perlin.h>

#include <algorithm>
#include <optional>

#include "base/parallel.hpp"

namespace cub::art {
namespace {

using glm::mix;
using glm::smoothstep;

/// Every model fits within this distance of its camera's target, front to back.
constexpr float kDepth = 2;

float grain(vec3 at) {
  return stb_perlin_fbm_noise3(at.x, at.y, at.z, 2.1F, 0.55F, 3);
}

vec3 normalAt(const Assembly& model, vec3 point) {
  vec3 slope(0);
  for (const vec3 corner : {vec3(1, -1, -1), vec3(-1, 1, -1), vec3(-1, -1, 1), vec3(1, 1, 1)})
    slope += corner * model(point + corner * 0.002F).distance;
  return glm::normalize(slope);
}

float unshadowed(const Assembly& model, vec3 point, vec3 light) {
  float lit = 1;
  for (float gone = 0.02F; gone < 0.6F && lit > 0;) {
    const float clearance = model(point + light * gone).distance;
    lit = glm::min(lit, 7 * clearance / gone);
    gone += glm::max(clearance, 0.015F);
  }
  return glm::max(lit, 0.0F);
}

/// What polished things reflect: a bright ceiling, a dark horizon and a warm floor.
float surroundings(vec3 way) {
  return 0.22F + 0.72F * smoothstep(0.15F, 0.5F, way.y - 0.55F * way.x) +
         0.3F * smoothstep(0.45F, 0.9F, 0.7F * way.x - 0.7F * way.y) + 0.2F * glm::max(way.z, 0.0F);
}

vec3 shade(const Assembly& model, const Camera& camera, vec3 point, vec3 way) {
  const Part part = model(point);
  if (part.finish == Finish::kGlow) return part.colour;
  const glm::mat3 axes = camera.axes();
  const vec3 normal = normalAt(model, point);
  const vec3 light = axes * glm::normalize(vec3(-0.55, 0.65, 0.55));
  const vec3 bounce = glm::reflect(way, normal);
  const float lit = unshadowed(model, point + normal * 0.006F, light);
  const float openness = glm::clamp(model(point + normal * 0.02F).distance / 0.04F +
                                        model(point + normal * 0.06F).distance / 0.12F,
                                    0.0F, 1.0F);
  const float ambient = 0.35F + 0.65F * openness;
  const float diffuse = 0.5F * ambient + 0.75F * lit * glm::max(0.0F, glm::dot(normal, light));
  const auto shine = [&](float tightness) {
    return lit *
           glm::pow(glm::max(0.0F, glm::dot(normal, glm::normalize(light - way))), tightness) *
           vec3(1, 0.93, 0.8);
  };
  const float grazing = glm::clamp(1 + glm::dot(normal, way), 0.0F, 1.0F);
  const vec3 rim = camera.backlight * grazing * grazing * 1.6F * openness;
  const float wear = grain(point * 16.0F);

  switch (part.finish) {
    case Finish::kMetal: {
      const float gleam =
          mix(surroundings(bounce * axes) * ambient * (0.75F + 0.25F * lit), diffuse, 0.3F) *
          (1.05F + 0.16F * wear);
      // Light bounces twice in the shade, which deepens the metal's colour.
      return mix(part.colour * part.colour, part.colour, glm::min(1.0F, gleam)) * gleam +
             0.6F * shine(45) + rim;
    }
    case Finish::kGlass:
      return part.colour * (0.45F + 0.45F * surroundings(-bounce * axes) + 0.2F * diffuse) +
             0.9F * shine(60) + rim;
    case Finish::kVarnish:
      return part.colour * diffuse * (1 + 0.4F * grain(point * vec3(40, 40, 4))) +
             0.25F * shine(30) + rim;
    case Finish::kLeather:
      return part.colour * diffuse * (1 + 0.12F * wear) + (0.16F + 0.1F * wear) * shine(12) + rim;
    default: return part.colour * diffuse * (1 + 0.2F * wear) + 0.5F * rim;
  }
}

/// `at` is from the target, in picture heights.
std::optional<vec3> colourSeen(const Assembly& model, const Camera& camera, vec2 at) {
  const glm::mat3 axes = camera.axes();
  const vec3 eye = camera.target + axes[2] * camera.range;
  const vec3 way = glm::normalize(axes * vec3(at * vec2(1, -1) * camera.height, -camera.range));
  float gone = camera.range - kDepth;
  for (int step = 0; step < 160 && gone < camera.range + kDepth; ++step) {
    const float distance = model(eye + way * gone).distance;
    if (distance < 0.001F)
      return glm::clamp(shade(model, camera, eye + way * gone, way), 0.0F, 1.0F);
    gone += 0.8F * distance;
  }
  return std::nullopt;
}

}  // namespace

Part assemble(std::initializer_list<Part> parts) {
  return *std::ranges::min_element(parts, {}, &Part::distance);
}

glm::mat3 Camera::axes() const {
  const vec3 back(-glm::sin(yaw) * glm::cos(pitch), glm::sin(pitch),
                  glm::cos(yaw) * glm::cos(pitch));
  const vec3 level(glm::cos(yaw), 0, glm::sin(yaw));
  const vec3 right = level * glm::cos(roll) + glm::cross(back, level) * glm::sin(roll);
  return {right, glm::cross(back, right), back};
}

vec2 Camera::project(vec3 point) const {
  const vec3 seen = (point - target) * axes();
  return centre + vec2(seen.x, -seen.y) * range / ((range - seen.z) * height);
}

Image shoot(const Assembly& model, const Camera& camera, glm::ivec2 size) {
  Image image(size);
  parallelFor(size.y, [&](int y) {
    for (int x = 0; x < size.x; ++x) {
      glm::vec4 sum(0);
      for (const vec2 offset :
           {vec2(0.125, 0.375), vec2(0.625, 0.125), vec2(0.875, 0.625), vec2(0.375, 0.875)}) {
        const vec2 at = vec2(x, y) + offset - camera.centre * vec2(size);
        if (const auto colour = colourSeen(model, camera, at / static_cast<float>(size.y)))
          sum += glm::vec4(*colour, 1);
      }
      if (sum.a >= 2) image[{x, y}] = toTexel(vec3(sum) / sum.a);
    }
  });
  return image;
}

Image shootSprite(const Assembly& model, int side, float pitch) {
  return shoot(model, {.pitch = pitch, .range = 20, .centre = {0.5F, 1 - 0.22F * pitch}},
               {side, side});
}

}  // namespace cub::art
