#include "shapes.hpp"

#include <algorithm>

namespace cub::art {

float bearing(vec3 p) {
  return glm::atan(p.x, p.z) / kTurn;
}
float mottle(vec3 p, int frequency) {
  return noise(vec2(p.x + p.z * 0.7F, p.y), glm::ivec2(frequency), 3, 2);
}

float hoop(vec3 point, vec3 centre, float radius, float thickness) {
  const vec3 at = point - centre;
  return glm::length(vec2(glm::length(vec2(at)) - radius, at.z)) - thickness;
}

float collar(vec3 point, float height, float radius, float thickness) {
  return hoop({point.x, point.z, point.y}, {0, 0, height}, radius, thickness);
}

float taper(vec3 point, vec3 from, vec3 to, float fromRadius, float toRadius) {
  const float along = alongLine(point, from, to);
  return glm::distance(point, glm::mix(from, to, along)) - glm::mix(fromRadius, toRadius, along);
}

float fused(float a, float b, float fillet) {
  const float overlap = glm::max(fillet - glm::abs(a - b), 0.0F) / fillet;
  return glm::min(a, b) - overlap * overlap * fillet / 4;
}

vec3 turnedAboutZ(vec3 point, float angle) {
  const vec3 turned = turnedAboutY({point.x, point.z, point.y}, angle);
  return {turned.x, turned.z, turned.y};
}

vec3 inSector(vec3 point, float sectors) {
  return turnedAboutY(point, glm::round(bearing(point) * sectors) * kTurn / sectors);
}

}  // namespace cub::art
