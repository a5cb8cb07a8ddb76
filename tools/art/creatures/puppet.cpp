#include "creatures/puppet.hpp"

#include <glm/gtc/quaternion.hpp>

namespace cub::art::creature {

Place Place::turned(float pitch, float yaw, float roll) const {
  return {origin, axes * glm::mat3_cast(glm::angleAxis(yaw, vec3(0, 1, 0)) *
                                        glm::angleAxis(pitch, vec3(1, 0, 0)) *
                                        glm::angleAxis(roll, vec3(0, 0, 1)))};
}

Place aimed(vec3 origin, vec3 way, vec3 front) {
  const vec3 y = glm::normalize(way);
  const vec3 x = glm::normalize(glm::cross(y, front));
  return {origin, {x, y, glm::cross(x, y)}};
}

Place between(const Place& from, const Place& to, float share) {
  const glm::quat turn = glm::quat_cast(to.axes * glm::transpose(from.axes));
  return {mix(from.origin, to.origin, share),
          glm::mat3_cast(glm::slerp(glm::quat(1, 0, 0, 0), turn, share)) * from.axes};
}

Patch worn(vec3 point, Patch patch) {
  if (patch.coat.glow > 0) return patch;
  const float dents = grain(point * 45.0F);
  const float stains = smoothstep(0.2F, 0.6F, grain(point * 21.0F, 1) + 0.4F * dents);
  patch.distance += 0.0011F * dents;
  patch.coat.colour *= mix(vec3(1 + 0.12F * dents), vec3(0.85, 0.66, 0.52), 0.7F * stains);
  patch.coat.polish *= 1 - 0.5F * stains;
  return patch;
}

float Moment::stride() const {
  return static_cast<float>((act == Act::Stride) - (act == Act::StrideBack));
}

float Moment::passing() const {
  return static_cast<float>((act == Act::Pass) - (act == Act::PassBack));
}

Part fireball(const Place& place, float radius) {
  const auto shape = [=](vec3 p) {
    p /= radius;
    const float tongues = grain(p * vec3(2.4, 0.9, 2.4), 2);
    const float distance =
        taper(p, vec3(0), {0, 1.5, 0}, 1, 0.15F) + 0.6F * tongues * smoothstep(-0.8F, 0.8F, p.y);
    return Patch{distance * radius * 0.6F,
                 {fireColour(0.47F - 0.26F * p.y + 0.35F * tongues), 0, 1}};
  };
  return {place, {0, 0.4F * radius, 0}, 1.8F * radius, shape};
}

void collapse(std::vector<Part>& parts, float share, float spread, float height) {
  int index = 0;
  for (Part& part : parts) {
    const auto chance = [&](int seed) { return 2 * hash(index, seed) - 1; };
    const vec3 from = part.place.toWorld(part.centre);
    const float across = glm::clamp(from.x * 1.2F + 0.45F * spread * chance(1), -spread, spread);
    const float rise = (1 - abs(across) / spread) * min(1.0F, from.y * 1.4F);
    const vec3 rest(across, 0.025F + height * rise, 0.13F * chance(2));
    // Long parts lie down, with their y across the view.
    const Place lying =
        aimed(rest, {chance(3) < 0 ? -1 : 1, 0.25F * chance(4), 0.8F * chance(5)}, {0, 0.8, 0.6});
    const bool reversed = glm::determinant(part.place.axes) < 0;
    // The lowest parts give way first.
    const float fallen = glm::clamp(share * 1.35F - 0.35F * from.y, 0.0F, 1.0F);
    Place place = between({from, part.place.axes}, lying.sided(reversed ? -1 : 1), fallen);
    place.origin.y = mix(from.y, rest.y, fallen * glm::sqrt(fallen));
    part.place = place.moved(-part.centre);
    ++index;
  }
}

}  // namespace cub::art::creature
