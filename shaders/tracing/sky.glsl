// The sky is a panorama: u goes once round from north, and v from straight up to the horizon.

#include "../common/ray.glsl"

const float kTurn = 6.283185307;

// In turns clockwise from north. atan() promises no precision at all; this series, 4.4.49 in
// Abramowitz and Stegun's handbook, is good to 2e-8.
float bearingOf(vec2 way) {
  vec2 size = abs(way);
  float x = min(size.x, size.y) / max(max(size.x, size.y), kTiny);
  float s = x * x;
  float tail = 0.1065626393 +
               s * (-0.0752896400 + s * (0.0429096138 + s * (-0.0161657367 + s * 0.0028662257)));
  float turns =
      x * (1.0 + s * (-0.3333314528 + s * (0.1999355085 + s * (-0.1420889944 + s * tail)))) / kTurn;
  if (size.x > size.y) turns = 0.25 - turns;
  if (way.y > 0.0) turns = 0.5 - turns;
  return way.x < 0.0 ? 1.0 - turns : turns;
}

vec2 skyUv(vec3 direction) {
  return vec2(bearingOf(direction.xy), 1.0 - direction.z / length(direction));
}
