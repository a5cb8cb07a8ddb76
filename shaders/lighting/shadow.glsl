// Blocks, heights and the leaves of doors cast shadows. Its twin is
// src/verify/reference/shadow.cpp.

#include "../tracing/dda.glsl"
#include "../tracing/map.glsl"
#include "../tracing/panel_table.glsl"
#include "spot.glsl"

const float kShadowScale = 8388608.0;  // 2^23: no light is over 32 cells away.

// A leaf is the first of its cell's flat panels.
bool leafIsInTheWay(Ray ray, ivec2 cell, float limit) {
  int number = cellAt(cell).firstPanel;
  while (panelAt(number).isBillboard && !panelAt(number).isLast) number++;
  Panel leaf = panelAt(number);
  vec2 toCentre = vec2(cell - ray.cell) + (0.5 - ray.origin.xy);
  float closing = 1.0 / nonZero(cross2(ray.direction.xy, leaf.way));
  float distance = cross2(toCentre, leaf.way) * closing;
  float across = cross2(toCentre, ray.direction.xy) * closing;
  float open = dot(leaf.centre - 0.5, leaf.way);
  return distance > 1e-3 && distance < limit && across > open - 0.5 && across < 0.5;
}

// Whether the ray gets to a light at its direction's end, or for the sun, out to the sky.
// With `certain`, the answer is known to be yes.
bool reachesLight(Ray ray, bool sun, bool certain) {
  const int kGoing = 0, kLit = 1, kShaded = 2;
  float limit = sun ? 1e4 : 0.999;  // Just short, as a light may lie on a wall or a leaf.
  Dda dda = beginDda(ray, kFar, kShadowScale);
  float zIn = ray.origin.z;
  int state = certain ? kLit : kGoing;
  do {
    // Up to and including the next cell with a leaf.
    Dda atLeaf = dda;
    bool passesLeaf = false;
    do {
      Ground ground = groundAt(dda.cell);
      vec2 heights = heightsOf(ground);
      float leaves = min(distanceToLeave(ray, dda), limit);
      float zOut = pointAt(ray, leaves).z;
      bool escapes = zOut > heights.y;
      bool shaded = min(zIn, zOut) < heights.x || zIn > heights.y ||
                    (escapes && !(sun && has(ground, kGroundHasSky))) || dda.stepsLeft < 0;
      if (DOORS == 1 && state == kGoing && has(ground, kGroundHasLeaf)) {
        passesLeaf = true;
        atLeaf = dda;
      }
      if (state == kGoing) state = shaded ? kShaded : (escapes || leaves == limit ? kLit : kGoing);
      zIn = zOut;
      advance(dda);
    } while (state == kGoing && !passesLeaf);
    if (passesLeaf && leafIsInTheWay(ray, atLeaf.cell, min(distanceToLeave(ray, atLeaf), limit)))
      state = kShaded;
  } while (DOORS == 1 && state == kGoing);
  return state == kLit;
}

// Takes an origin that is past one side of its cell into the next, or if that is solid, back.
void crossSide(inout Ray ray, vec2 axis) {
  float along = dot(ray.origin.xy, axis);
  float way = float(along > 1.0) - float(along < 0.0);
  ivec2 next = ray.cell + ivec2(axis * way);
  vec2 heights = heightsOf(groundAt(next));
  bool isOpen = ray.origin.z >= heights.x && ray.origin.z <= heights.y;
  along = isOpen ? along - way : 0.5 + way * (0.5 - kOffWall);
  ray.origin.xy = mix(ray.origin.xy, vec2(along), equal(axis, vec2(1.0)));
  if (isOpen) ray.cell = next;
}

Ray shadowRay(Spot spot, vec2 offset, vec3 light, bool sun) {
  Ray ray = Ray(spot.room, spot.point, light, vec3(0.0), vec3(0.0));
#if BAKE
  ray.origin += spot.across * offset.x + spot.down * offset.y;
  ray.origin.z = clamp(ray.origin.z, heightsOf(spot.ground).x, heightsOf(spot.ground).y);
  crossSide(ray, vec2(1.0, 0.0));
  crossSide(ray, vec2(0.0, 1.0));
#endif
  if (!sun) ray.direction = light - vec3(ray.cell, 0.0) - ray.origin;
  return ray;
}

// How much of a luxel sees a light. A pixel that has no luxels asks just for its own point.
float shareLit(Spot spot, vec3 light, bool sun, bool certain) {
  vec2 offset = vec2(kFirstRayX, kFirstRayY);
  int rays = 0;
  int lit = 0;
  do {
    lit += int(reachesLight(shadowRay(spot, offset, light, sun), sun, certain));
    offset = vec2(-offset.y, offset.x);
    if ((++rays & 3) == 0) offset = offset * kNextRingX + vec2(-offset.y, offset.x) * kNextRingY;
  } while (BAKE == 1 && !certain && rays < (lit == 0 || lit == rays ? 4 : kShadowRays));
  const float kShareOfRay = 1.0 / float(kShadowRays);
  return lit == rays ? 1.0 : float(lit) * kShareOfRay;
}
