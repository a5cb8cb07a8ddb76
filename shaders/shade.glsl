// The colour of a hit. Its twin is src/reference/renderer.cpp.

#include "material.glsl"

vec3 surfaceColour(Hit hit) {
  vec3 plain = hit.face == kFaceFloor ? frame.floorColour : frame.ceilingColour;
#if OPEN_TILE && PLAIN_PLANES
  return plain;
#else
  return isPlain(hit) ? plain : nearestColour(regionOf(hit), hit.uv).rgb;
#endif
}

vec3 shade(Ray ray, Hit hit) {
  vec3 colour = surfaceColour(hit);
  return colour;
}
