// How much of a surface one pixel covers. Its twin is src/verify/reference/footprint.cpp.

#include "../common/ray.glsl"

const float kMostTaps = 4.0;

// How far uv moves to the next pixel to the right, and to the next above.
struct Footprint {
  vec2 right;
  vec2 up;
};

vec2 uvShift(Ray ray, Hit hit, vec3 nudge) {
  vec3 shift = nudge * dot(ray.direction, hit.normal) - ray.direction * dot(nudge, hit.normal);
  return hit.normal.z != 0.0 ? vec2(shift.x, shift.y * hit.normal.z)
                             : vec2(cross2(hit.normal.xy, shift.xy), shift.z);
}

Footprint footprintOf(Ray ray, Hit hit) {
  vec2 scale = hit.distance / (max(abs(dot(ray.direction, hit.normal)), kTiny) * hit.extent);
  return Footprint(uvShift(ray, hit, ray.right) * scale, uvShift(ray, hit, ray.up) * scale);
}

vec2 spanOf(Footprint footprint) {
  return max(abs(footprint.right), abs(footprint.up));
}

// Cuts a long footprint into squarer pieces, and returns how many. It is left as one of them, with
// `up` the way to the next.
float cutUp(inout Footprint footprint, vec2 imageSize) {
  vec2 right = abs(footprint.right) * imageSize, up = abs(footprint.up) * imageSize;
  vec2 lengths = vec2(max(right.x, right.y), max(up.x, up.y));
  if (lengths.x > lengths.y) {
    footprint = Footprint(footprint.up, footprint.right);
    lengths = lengths.yx;
  }
  float taps = clamp(lengths.y / max(lengths.x, 1.0), 1.0, kMostTaps);
  footprint.up /= taps;
  return taps;
}
