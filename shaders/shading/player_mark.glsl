// The player on the map view: an arrow, and the region in sight. Offsets are from the player.

#include "../common/frame.glsl"
#include "../common/layout.glsl"
#include "../common/ray.glsl"

uniform sampler2DRect uSightDepths;  // How far ahead each ray gets, from left to right.

// To the player's right, and ahead.
vec2 playerSpace(vec2 offset) {
  return vec2(cross2(frame.top.ahead, offset), dot(frame.top.ahead, offset));
}

bool isInSight(vec2 offset) {
  vec2 seen = playerSpace(offset);
  float across = seen.x / nonZero(seen.y * frame.top.spread);
  float depth = texture(uSightDepths, vec2((0.5 + 0.5 * across) * float(kSightRays), 0.5)).r;
  return seen.y > 0.0 && abs(across) < 1.0 && seen.y < depth;
}

vec3 withViewEdges(vec3 colour, vec2 offset, float pixel) {
  vec2 seen = playerSpace(offset);
  vec2 at = vec2(abs(seen.x), seen.y);
  vec2 edge = normalize(vec2(frame.top.spread, 1.0));
  float along = clamp(dot(at, edge), 0.0, max(2.0, 28.0 * pixel));
  return mix(vec3(0.9, 0.1, 0.1), colour,
             clamp(distance(at, edge * along) / pixel - 0.4, 0.0, 1.0));
}

vec3 withPlayerMark(vec3 colour, vec2 offset, float pixel) {
  // In pixels. The arrow grows with the map, but never shrinks out of sight.
  vec2 at = playerSpace(offset) / pixel;
  float size = max(0.36 / pixel, 6.0);
  float side = 0.92 * abs(at.x) + 0.38 * (at.y - size);
  float notch = -0.4 * abs(at.x) - 0.92 * (at.y + 0.4 * size);
  float outside = max(side, notch);
  colour = mix(vec3(0.0), colour, clamp(outside - 0.75, 0.0, 1.0));
  return mix(vec3(1.0, 0.3, 0.22), colour, clamp(outside + 0.5, 0.0, 1.0));
}
