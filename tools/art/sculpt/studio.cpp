#include "sculpt/studio.hpp"

#include <stb_perlin.h>

#include "paint/layers.hpp"
#include "sculpt/march.hpp"

namespace cub::art {
namespace {

/// Every model fits within this distance of its camera's target, front to back.
constexpr float kDepth = 2;

float roughness(vec3 at) {
  return stb_perlin_fbm_noise3(at.x, at.y, at.z, 2.1F, 0.55F, 3);
}

auto distanceTo(const Model& model) {
  return [&](vec3 point) { return model(point).distance; };
}

vec3 normalAt(const Model& model, vec3 point) {
  vec3 slope(0);
  for (const vec3 corner : {vec3(1, -1, -1), vec3(-1, 1, -1), vec3(-1, -1, 1), vec3(1, 1, 1)})
    slope += corner * model(point + corner * 0.002F).distance;
  return glm::normalize(slope);
}

float unshadowed(const Model& model, vec3 point, vec3 light) {
  float lit = 1;
  for (float gone = 0.02F; gone < 0.6F && lit > 0;) {
    const float clearance = model(point + light * gone).distance;
    lit = min(lit, 7 * clearance / gone);
    gone += max(clearance, 0.015F);
  }
  return max(lit, 0.0F);
}

/// What polished things reflect: a bright ceiling, a dark horizon and a warm floor.
float surroundings(vec3 way) {
  return 0.22F + 0.72F * smoothstep(0.15F, 0.5F, way.y - 0.55F * way.x) +
         0.3F * smoothstep(0.45F, 0.9F, 0.7F * way.x - 0.7F * way.y) + 0.2F * max(way.z, 0.0F);
}

vec3 shade(const Model& model, const Camera& camera, vec3 point, vec3 way) {
  const Solid solid = model(point);
  if (solid.finish == Finish::kGlow) return solid.colour;
  const glm::mat3 axes = camera.axes();
  const vec3 normal = normalAt(model, point);
  const vec3 light = axes * glm::normalize(vec3(-0.55, 0.65, 0.55));
  const vec3 bounce = glm::reflect(way, normal);
  const float lit = unshadowed(model, point + normal * 0.006F, light);
  const float openness = glm::clamp(model(point + normal * 0.02F).distance / 0.04F +
                                        model(point + normal * 0.06F).distance / 0.12F,
                                    0.0F, 1.0F);
  const float ambient = 0.35F + 0.65F * openness;
  const float diffuse = 0.5F * ambient + 0.75F * lit * max(0.0F, glm::dot(normal, light));
  const auto shine = [&](float tightness) {
    return lit * glm::pow(max(0.0F, glm::dot(normal, glm::normalize(light - way))), tightness) *
           vec3(1, 0.93, 0.8);
  };
  const float grazing = glm::clamp(1 + glm::dot(normal, way), 0.0F, 1.0F);
  const vec3 rim = camera.backlight * grazing * grazing * 1.6F * openness;
  const float wear = roughness(point * 16.0F);

  switch (solid.finish) {
    case Finish::kMetal: {
      const float gleam =
          mix(surroundings(bounce * axes) * ambient * (0.75F + 0.25F * lit), diffuse, 0.3F) *
          (1.05F + 0.16F * wear);
      // Light bounces twice in the shade, which deepens the metal's colour.
      return mix(solid.colour * solid.colour, solid.colour, min(1.0F, gleam)) * gleam +
             0.6F * shine(45) + rim;
    }
    case Finish::kGlass:
      return solid.colour * (0.45F + 0.45F * surroundings(-bounce * axes) + 0.2F * diffuse) +
             0.9F * shine(60) + rim;
    case Finish::kVarnish:
      return solid.colour * diffuse * (1 + 0.4F * roughness(point * vec3(40, 40, 4))) +
             0.25F * shine(30) + rim;
    case Finish::kLeather:
      return solid.colour * diffuse * (1 + 0.12F * wear) + (0.16F + 0.1F * wear) * shine(12) + rim;
    default: return solid.colour * diffuse * (1 + 0.2F * wear) + 0.5F * rim;
  }
}

vec3 shadeSoftly(const Model& model, vec3 point, vec3 way) {
  const Solid solid = model(point);
  const vec3 normal = normalAt(model, point);
  const vec3 light = glm::normalize(vec3(-0.55, 0.65, 0.65));
  const float openness = glm::clamp(model(point + normal * 0.04F).distance / 0.04F, 0.0F, 1.0F);
  const float brightness =
      (0.38F + 0.8F * max(0.0F, glm::dot(normal, light))) * (0.55F + 0.45F * openness);
  const float shine =
      0.22F * glm::pow(max(0.0F, glm::dot(normal, glm::normalize(light - way))), 30.0F);
  const vec3 lit = solid.colour * brightness + shine;
  const vec3 glowing = solid.colour + 0.4F * glm::pow(abs(normal.z), 4.0F) * vec3(0.3, 0.7, 0.6);
  if (solid.finish == Finish::kGlow) return glowing;
  return solid.finish == Finish::kGlass ? mix(lit, glowing, 0.3F) : lit;
}

/// Averages four rays to a texel, and leaves it clear unless two of them hit. `at` is in texels.
Image expose(glm::ivec2 size, const std::function<std::optional<vec3>(vec2 at)>& colourSeen) {
  return filled(size, [&](glm::ivec2 texel) {
    glm::vec4 sum(0);
    for (const vec2 offset :
         {vec2(0.125, 0.375), vec2(0.625, 0.125), vec2(0.875, 0.625), vec2(0.375, 0.875)}) {
      if (const auto colour = colourSeen(vec2(texel) + offset)) sum += glm::vec4(*colour, 1);
    }
    return sum.a >= 2 ? toTexel(vec3(sum) / sum.a) : Rgba(0);
  });
}

}  // namespace

Solid nearest(std::initializer_list<Solid> solids) {
  return *std::ranges::min_element(solids, {}, &Solid::distance);
}

glm::mat3 Camera::axes() const {
  const vec3 back(-sin(yaw) * glm::cos(pitch), sin(pitch), glm::cos(yaw) * glm::cos(pitch));
  const vec3 level(glm::cos(yaw), 0, sin(yaw));
  const vec3 right = level * glm::cos(roll) + glm::cross(back, level) * sin(roll);
  return {right, glm::cross(back, right), back};
}

vec2 Camera::project(vec3 point) const {
  const vec3 seen = (point - target) * axes();
  return centre + vec2(seen.x, -seen.y) * range / ((range - seen.z) * height);
}

Image shoot(const Model& model, const Camera& camera, glm::ivec2 size) {
  const glm::mat3 axes = camera.axes();
  const vec3 eye = camera.target + axes[2] * camera.range;
  return expose(size, [&](vec2 texel) -> std::optional<vec3> {
    const vec2 at = (texel - camera.centre * vec2(size)) / static_cast<float>(size.y);
    const vec3 way = glm::normalize(axes * vec3(at * vec2(1, -1) * camera.height, -camera.range));
    const auto depth =
        march(distanceTo(model), eye, way, camera.range - kDepth, camera.range + kDepth, {0.8F});
    if (!depth) return std::nullopt;
    return glm::clamp(shade(model, camera, eye + way * *depth, way), 0.0F, 1.0F);
  });
}

Image shootSprite(const Model& model, int side, float pitch) {
  return shoot(model, {.pitch = pitch, .range = 20, .centre = {0.5F, 1 - 0.22F * pitch}},
               {side, side});
}

Image shootSoftly(const Model& model, int side) {
  // From a little above, so that lids and bowls show.
  const vec3 way = glm::normalize(vec3(0, -0.16, -1));
  return expose({side, side}, [&](vec2 texel) -> std::optional<vec3> {
    const vec2 at = texel / static_cast<float>(side);
    const vec3 from = vec3(at.x - 0.5F, 0.96F - at.y, 0) - way;
    const auto depth = march(distanceTo(model), from, way, 0, kDepth, {0.7F});
    if (!depth) return std::nullopt;
    return shadeSoftly(model, from + way * *depth, way);
  });
}

Image shootSoftly(Solid (*model)(vec3 point, float phase), int side, int frames) {
  return strip(frames, [&](int frame) {
    const float phase = static_cast<float>(frame) / static_cast<float>(frames);
    return shootSoftly([&](vec3 point) { return model(point, phase); }, side);
  });
}

}  // namespace cub::art
