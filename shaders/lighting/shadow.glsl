// Blocks, heights and flat panels cast shadows. Its twin is src/verify/reference/shadow.cpp.

#include "../shading/surfaces.glsl"
#include "../tracing/dda.glsl"
#include "../tracing/map.glsl"
#include "../tracing/panel_hit.glsl"
#include "spot.glsl"

const float kShadowScale = 8388608.0;  // 2^23: no light is over 32 cells away.

// What is left of a light along a ray.
struct Passed {
  vec3 share;
  bool isPatterned;  // It crossed a grate or glass, so the rays near it may fare otherwise.
};

void passPanels(inout Passed passed, Ray ray, ivec2 cell, float limit) {
  int number = cellAt(cell).firstPanel;
  Panel panel;
  do {
    panel = panelAt(number);
    Hit hit = panelHit(ray, cell, panel);
    vec4 texel = nearestColour(regionAt(surfaceTexel(panel.surface, kTexelOfStill)), hit.uv);
    // A little larger than it is, so that no light slips between it and a wall.
    if (!panel.isBillboard && hit.distance > 1e-3 && hit.distance < limit &&
        all(lessThan(abs(hit.uv - 0.5), vec2(0.5 + 1.0 / 1024.0)))) {
      passed.share *=
          isOpaque(texel) ? vec3(0.0) : (panel.isGlass ? texel.rgb * texel.rgb : vec3(1.0));
      passed.isPatterned = passed.isPatterned || !panel.isSolid;
    }
    if (!panel.isLast) number++;
  } while (!panel.isLast);
}

// To a light at the ray's direction's end, or for the sun, out to the sky. With `certain`, all of
// it is known to pass.
Passed passTo(Ray ray, bool sun, bool certain) {
  const int kGoing = 0, kLit = 1, kShaded = 2;
  float limit = sun ? 1e4 : 0.999;  // Just short, as a light may lie on a wall or a leaf.
  Dda dda = beginDda(ray, kFar, kShadowScale);
  float zIn = ray.origin.z;
  int state = certain ? kLit : kGoing;
  Passed passed = Passed(vec3(1.0), false);
  do {
    // Up to and including the next cell with a flat panel.
    ivec2 cell = dda.cell;
    float leavesPanels = 0.0;
    do {
      Ground ground = groundAt(dda.cell);
      vec2 heights = heightsOf(ground);
      float leaves = min(distanceToLeave(ray, dda), limit);
      float zOut = pointAt(ray, leaves).z;
      bool enters = zIn >= heights.x && zIn <= heights.y && dda.stepsLeft >= 0;
      bool escapes = zOut > heights.y;
      bool shaded =
          !enters || zOut < heights.x || (escapes && !(sun && has(ground, kGroundHasSky)));
      if (FLAT_SHADOWS == 1 && state == kGoing && !shaded && has(ground, kGroundHasFlatPanel)) {
        leavesPanels = leaves;
        cell = dda.cell;
      }
      if (state == kGoing) state = shaded ? kShaded : (escapes || leaves == limit ? kLit : kGoing);
      zIn = zOut;
      advance(dda);
    } while (state == kGoing && leavesPanels == 0.0);
    if (FLAT_SHADOWS == 1) passPanels(passed, ray, cell, leavesPanels);
    if (passed.share == vec3(0.0)) state = kShaded;
  } while (FLAT_SHADOWS == 1 && state == kGoing);
  return Passed(state == kLit ? passed.share : vec3(0.0), passed.isPatterned);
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

// With one ray, from the spot itself to the middle of the light.
vec3 hardShadow(Spot spot, Light light, bool certain) {
  Ray ray = Ray(spot.room, spot.point, wayTo(light, spot.point), vec3(0.0), vec3(0.0));
  return passTo(ray, light.reach == 0.0, certain).share;
}

Ray shadowRay(Spot spot, Light light, vec3 offset) {
  Ray ray = Ray(spot.room, spot.point, vec3(0.0), vec3(0.0), vec3(0.0));
  vec2 heights = heightsOf(spot.ground);
  ray.origin += spot.across * offset.x + spot.down * offset.y;
  ray.origin.z = clamp(ray.origin.z, heights.x, heights.y);
  crossSide(ray, vec2(1.0, 0.0));
  crossSide(ray, vec2(0.0, 1.0));
  vec3 aim = light.place + light.radius * offset.yxz;
  // The sun keeps to its quarter of the sky, as the map of where it shines supposes.
  vec2 quarter = sign(light.place.xy);
  ray.direction = light.reach == 0.0 ? vec3(max(aim.xy * quarter, 0.0) * quarter, aim.z)
                                     : aim - vec3(ray.cell - spot.room, 0.0) - ray.origin;
  return ray;
}

// With rays from all over a luxel to all over the light.
vec3 softShadow(Spot spot, Light light, bool certain) {
  vec3 offset = vec3(kFirstRayX, kFirstRayY, kFirstRayZ);
  vec3 sum = vec3(0.0);
  bool isPatterned = false;
  int rays = 0;
  bool isSettled;
  do {
    Passed passed = passTo(shadowRay(spot, light, offset), light.reach == 0.0, certain);
    sum += passed.share;
    isPatterned = isPatterned || passed.isPatterned;
    offset = vec3(-offset.y, offset.x, -offset.z);
    if ((++rays & 3) == 0)
      offset = vec3(offset.xy * kNextRingX + vec2(-offset.y, offset.x) * kNextRingY,
                    offset.z * kNextRingZ);
    isSettled = certain || (rays == 4 && !isPatterned && (sum.r == 0.0 || sum.r == 4.0));
  } while (!isSettled && rays < kShadowRays);
  const float kShareOfRay = 1.0 / float(kShadowRays);
  return rays == kShadowRays ? sum * kShareOfRay : sign(sum);
}
