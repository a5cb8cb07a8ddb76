// Follows a ray through glass, mirrors and portals, and off one polished floor.
// Its twin is src/verify/reference/path.cpp.

#include "../shading/shade.glsl"
#include "bounce.glsl"

struct Path {
  Ray ray;
  Dda dda;
  float after;
  vec3 tint;  // What is left of the light from further on.
  int bouncesLeft;
};

// The next surface that has a colour of its own.
Hit nextSolid(inout Path path) {
  Hit solid;
  solid.distance = kFar;
  do {
    Hit hit = traceTerrain(path.ray, path.dda, path.after);
    int passage = kPassageNone;
#if PASSAGES
    // Glass and mirrors are opaque where their images are, and tinted by them elsewhere.
    vec4 texel = nearestColour(regionOf(hit), hit.uv);
    passage = finishOf(hit).passage;
    if (path.bouncesLeft == 0 || (passage != kPassagePortal && texel.a > 0.5))
      passage = kPassageNone;
    if (passage == kPassageGlass || passage == kPassageMirror) path.tint *= toLinear(texel.rgb);
    if (passage == kPassageMirror) mirrorInWall(path.ray, path.dda);
    if (passage == kPassagePortal) throughPortal(path.ray, path.dda, portalOf(hit));
    if (passage != kPassageNone) path.bouncesLeft--;
#endif
    path.after = hit.distance * (1.0 + 1e-5);
    if (passage == kPassageNone) solid = hit;
  } while (solid.distance == kFar);
  return solid;
}

// The colour along a ray, and the last surface that gives any of it.
vec3 follow(Ray ray, float start, inout Hit last, inout ivec4 record) {
  Path path = Path(ray, beginTerrainDda(ray, start), 0.0, vec3(1.0), kMostBounces);
  int allowance = path.dda.stepsLeft;
  vec3 colour = vec3(0.0);
  int surfacesLeft = FULL_LOOK == 1 && POLISH == 1 ? 2 : 1;
  do {
    Hit hit = nextSolid(path);
    float polish = --surfacesLeft > 0 && hit.face == kFaceFloor ? finishOf(hit).polish : 0.0;
    colour += path.tint * (1.0 - polish) * shade(path.ray, hit);
    path.tint *= polish;
    mirrorInFloor(path.ray, groundAt(hit.room).floor);
    if (polish == 0.0) {
      last = hit;
      // Made here, as Zink on Mesa 26's software Vulkan crashes if it is made after the loop.
      if (RECORD_HITS == 1) record = recordOf(hit);
      surfacesLeft = 0;
    }
  } while (surfacesLeft > 0);
  last.steps = allowance - path.dda.stepsLeft;
  return colour;
}
