#include "creatures/turntable.hpp"

#include "core/base/parallel.hpp"
#include "sculpt/march.hpp"

namespace cub::art::creature {
namespace {

constexpr int kFrames = 8;
constexpr Pace kPace{0.85F, 0.0012F, 0.002F};
/// The engine makes anything much brighter than this glow.
constexpr float kBrightestBody = 0.73F;

struct Hit {
  const Part* part;
  float depth;
};

float distanceTo(const Part& part, vec3 point) {
  return part.shape(part.place.toLocal(point)).distance;
}

/// Each part is marched alone, and only inside its ball.
std::optional<Hit> firstHit(const Puppet& puppet, vec3 from, vec3 way, float limit) {
  std::optional<Hit> hit;
  for (const Part& part : puppet.parts) {
    const vec3 toCentre = part.place.toWorld(part.centre) - from;
    const float middle = glm::dot(toCentre, way);
    const float inside = part.reach * part.reach - glm::dot(toCentre, toCentre) + middle * middle;
    if (inside <= 0) continue;
    const float end = min(limit, middle + glm::sqrt(inside));
    const float start = max(0.0F, middle - glm::sqrt(inside));
    const auto field = [&](vec3 point) { return distanceTo(part, point); };
    if (const auto depth = march(field, from, way, start, end, kPace)) {
      hit = {&part, *depth};
      limit = *depth;
    }
  }
  return hit;
}

float openness(const Puppet& puppet, vec3 point, vec3 normal) {
  constexpr float kProbe = 0.026F;
  const vec3 probe = point + normal * kProbe;
  float room = kProbe;
  for (const Part& part : puppet.parts) {
    if (bead(probe, part.place.toWorld(part.centre), part.reach) < room)
      room = min(room, distanceTo(part, probe));
  }
  return smoothstep(-0.3F, 0.8F, room / kProbe);
}

vec3 belowGlow(vec3 colour) {
  constexpr float kKnee = 0.5F;
  const float peak = std::max({colour.r, colour.g, colour.b});
  if (peak <= kKnee) return colour;
  const float room = kBrightestBody - kKnee;
  return colour * (kKnee + room * glm::tanh((peak - kKnee) / room)) / peak;
}

vec3 shade(const Puppet& puppet, const Part& part, vec3 point, vec3 way) {
  const vec3 local = part.place.toLocal(point);
  const auto detailed = [&](vec3 at) { return part.detail(at, part.shape(at)); };
  const Patch patch = detailed(local);
  const auto slope = [&](vec3 axis) {
    return detailed(local + axis * 0.002F).distance - patch.distance;
  };
  const vec3 normal =
      part.place.axes *
      glm::normalize(vec3(slope({1, 0, 0}), slope({0, 1, 0}), slope({0, 0, 1})) + 1e-9F);
  const auto facing = [&](vec3 to) { return max(0.0F, glm::dot(normal, glm::normalize(to))); };
  const Coat& coat = patch.coat;

  const vec3 key = glm::normalize(vec3(-0.5, 0.62, 0.68));
  const float lit = firstHit(puppet, point + normal * 0.008F, key, 1) ? 0.3F : 1;
  const float open = 0.35F + 0.65F * openness(puppet, point, normal);
  const vec3 toLamp = puppet.lamp - point;
  const vec3 light = vec3(0.44, 0.45, 0.52) * (1 + 0.3F * normal.y) * open +
                     vec3(0.92, 0.86, 0.76) * facing(key) * lit * (0.5F + 0.5F * open) +
                     vec3(0.45, 0.55, 0.75) * glm::pow(facing({0.9, 0.3, -0.15}), 2.0F) * open;
  // Metal mirrors a bright ceiling, a dark horizon and a warm floor.
  const vec3 bounce = glm::reflect(way, normal);
  const vec3 room = vec3(0.55F + 0.65F * smoothstep(-0.05F, 0.3F, bounce.y - 0.4F * bounce.x)) +
                    vec3(0.35, 0.22, 0.1) * smoothstep(0.4F, 0.9F, -bounce.y);
  const float glint = coat.polish * lit * glm::pow(facing(key - way), 28.0F);
  const vec3 firelight = puppet.lampColour * facing(toLamp) / (1 + 70 * glm::dot(toLamp, toLamp));
  vec3 body = belowGlow(coat.colour * light * mix(vec3(1), room, coat.polish) +
                        (coat.colour + 0.25F) * (firelight + 0.6F * glint));

  const float tone = glm::dot(body, vec3(0.5F));
  const vec3 flushed = mix(vec3(0.3F + 1.5F * tone, 0.02F + 0.12F * tone, 0.03),
                           vec3(1, 0.92, 0.85), smoothstep(0.45F, 1.0F, tone));
  body = mix(body, flushed, 0.88F * puppet.flush);
  const vec3 core = glm::pow(facing(-way), 5.0F) * vec3(0.2, 0.22, 0.2);
  return mix(body, coat.colour + core, coat.glow);
}

struct Texel {
  vec3 colour{0};
  float depth = 9;
  float glow = 0;
  bool solid = false;
};

Texel texelSeen(const Puppet& puppet, vec2 corner, float size, float tilt) {
  const vec3 way = glm::normalize(vec3(0, -tilt, -1));
  Texel texel;
  float hits = 0;
  for (const vec2 offset : {vec2(0.2, 0.4), vec2(0.6, 0.2), vec2(0.8, 0.6), vec2(0.4, 0.8)}) {
    const vec3 from = vec3(corner + offset * size, 0) - way;
    const auto hit = firstHit(puppet, from, way, from.y / -way.y);
    if (!hit) continue;
    const vec3 point = from + way * hit->depth;
    texel.colour += shade(puppet, *hit->part, point, way);
    texel.glow += hit->part->shape(hit->part->place.toLocal(point)).coat.glow;
    texel.depth = min(texel.depth, hit->depth);
    ++hits;
  }
  if (hits < 2) return {};
  return {texel.colour / hits, texel.depth, texel.glow / hits, true};
}

/// Darkens what lies just behind an edge, so that limbs stand clear of the body at this size.
float ink(const Grid<Texel>& seen, glm::ivec2 at) {
  float nearestDepth = seen[at].depth;
  for (const glm::ivec2 step : kNeighbours) {
    const glm::ivec2 beside = glm::clamp(at + step, glm::ivec2(0), seen.size() - 1);
    if (seen[beside].glow < 0.5F) nearestDepth = min(nearestDepth, seen[beside].depth);
  }
  return 1 - 0.45F * (1 - seen[at].glow) * smoothstep(0.025F, 0.06F, seen[at].depth - nearestDepth);
}

void shootFrame(const Puppet& puppet, float tilt, int side, Image& sheet, glm::ivec2 corner) {
  // Feet nearer the camera show below y = 0, so look lower too and stand on the lowest texel.
  const int below = side / 4;
  const float size = 1 / static_cast<float>(side);
  Grid<Texel> seen({side, side + below});
  int lowest = below;
  for (int y = side + below - 1; y >= 0; --y) {
    for (int x = 0; x < side; ++x) {
      seen[{x, y}] = texelSeen(puppet, vec2(x - side / 2, y - below) * size, size, tilt);
      if (seen[{x, y}].solid) lowest = min(lowest, y);
    }
  }
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) {
      const glm::ivec2 at(x, y + lowest);
      if (seen[at].solid)
        sheet[corner + glm::ivec2(x, side - 1 - y)] = toTexel(seen[at].colour * ink(seen, at));
    }
  }
}

void turn(Puppet& puppet, float angle) {
  const glm::mat3 axes = Place{}.turned(0, angle).axes;
  for (Part& part : puppet.parts) part.place = {axes * part.place.origin, axes * part.place.axes};
  puppet.lamp = axes * puppet.lamp;
}

}  // namespace

Image shootCreature(const std::function<Puppet(Moment)>& puppetAt, int side, float tilt) {
  Image sheet(glm::ivec2(side * kFrames));
  parallelFor(kFrames * kFrames, [&](int frame) {
    const glm::ivec2 cell(frame % kFrames, frame / kFrames);
    const auto act = static_cast<Act>(cell.y);
    const auto column = static_cast<float>(cell.x);
    Puppet puppet = puppetAt({act, act == Act::Die ? column / (kFrames - 1) : 0});
    if (act != Act::Die) turn(puppet, column * kTurn / kFrames);
    if (act == Act::Hurt) puppet.flush = 1;
    if (act == Act::Die && cell.x == 0) puppet.flush = 0.45F;
    shootFrame(puppet, tilt, side, sheet, cell * side);
  });
  return sheet;
}

}  // namespace cub::art::creature
