// Blocks, heights and the leaves of doors cast shadows. Its twin is
// src/verify/reference/shadow.cpp.

#include "../tracing/dda.glsl"
#include "../tracing/ground.glsl"

const float kShadowScale = 8388608.0;  // 2^23: no light is over 32 cells away.

bool leafIsInTheWay(Ray ray, ivec2 cell, Ground ground, float limit) {
  vec2 slide = (has(ground, kGroundLeafAlongX) ? vec2(1.0, 0.0) : vec2(0.0, 1.0)) *
               (has(ground, kGroundLeafBackward) ? -1.0 : 1.0);
  vec2 toCentre = vec2(cell - ray.cell) + (0.5 - ray.origin.xy);
  float closing = 1.0 / nonZero(cross2(ray.direction.xy, slide));
  float distance = cross2(toCentre, slide) * closing;
  float across = cross2(toCentre, ray.direction.xy) * closing;
  return has(ground, kGroundHasLeaf) && distance > 1e-3 && distance < limit &&
         across > ground.leafOpen - 0.5 && across < 0.5;
}

// Whether the ray gets to a light at its direction's end, or for the sun, out to the sky.
// With `certain`, the answer is known to be yes.
bool reachesLight(Ray ray, bool sun, bool certain) {
  const int kGoing = 0, kLit = 1, kShaded = 2;
  float limit = sun ? 1e4 : 0.999;  // Just short, as a light may lie on a wall or a leaf.
  Dda dda = beginDda(ray, 0.0, kFar, kShadowScale);
  float zIn = ray.origin.z;
  int state = certain ? kLit : kGoing;
  do {
    Ground ground = groundAt(dda.cell);
    float leaves = min(distanceToLeave(ray, dda), limit);
    float zOut = pointAt(ray, leaves).z;
    bool escapes = zOut > ground.ceiling;
    bool shaded = min(zIn, zOut) < ground.floor || zIn > ground.ceiling ||
                  (escapes && !(sun && has(ground, kGroundHasSky))) ||
                  leafIsInTheWay(ray, dda.cell, ground, leaves);
    if (state == kGoing) state = shaded ? kShaded : (escapes || leaves == limit ? kLit : kGoing);
    zIn = zOut;
    advance(dda);
  } while (state == kGoing && dda.stepsLeft >= 0);
  return state == kLit;
}
