// The colour of a hit. Its twin is src/verify/reference/shade.cpp.

#include "../lighting/light.glsl"
#include "../tracing/sky.glsl"
#include "material.glsl"
#include "maze_decor.glsl"
#include "tone.glsl"

// Smooth at any size, and kept from wrapping round at the horizon.
void softenSky(inout Hit hit, inout Footprint footprint) {
  vec2 texel = 1.0 / regionOf(hit).size;
  vec2 span = max(length(frame.right) * vec2(1.0 / kTurn, 1.0), texel);
  footprint = Footprint(span, vec2(0.0));
  float margin = min(2.0 * texel.y * max(span.x / texel.x, span.y / texel.y), 0.5);
  hit.uv.y = clamp(hit.uv.y, margin, 1.0 - margin);
}

// The sky, and the brightest texels of what glows, give their own light.
vec3 lit(vec3 colour, Ray ray, Hit hit, vec2 span) {
  Finish finish = finishOf(hit.surface);
  // Where the face says it all, the table need not be read.
  if (GLOW == 0 && PANELS == 0)
    finish = Finish(0.0, 0.0, hit.face < kFaceFloor ? kPageOfWalls : hit.face - kFaceFloor, 0.0);
  float glow = finish.glow * smoothstep(0.55, 1.0, max(colour.r, max(colour.g, colour.b)));
  Lit light = lightOn(ray, hit, finish.page, reliefAt(hit, span));
  colour = toLinear(colour);
  return hit.face == kFaceSky ? colour * 1.3 : colour * (light.diffuse + glow) + light.highlight;
}

// Fog thickens with distance, and hides the sky towards the horizon.
vec3 fogged(vec3 colour, Ray ray, Hit hit) {
  float distance = hit.distance * length(ray.direction);
  return mix(toLinear(frame.fog.rgb), colour, exp2(-frame.fog.a * min(distance, 1e6)));
}

vec3 shade(Ray ray, Hit hit) {
  Footprint footprint = footprintOf(ray, hit);
#if FULL_LOOK && SKY
  if (hit.face == kFaceSky) softenSky(hit, footprint);
#endif
  vec3 colour = surfaceColour(hit, footprint);
#if FULL_LOOK && THIN_WALLS
  colour = decorated(colour, hit, spanOf(footprint));
#endif
#if FULL_LOOK && LIT
  colour = lit(colour, ray, hit, spanOf(footprint));
#endif
#if FULL_LOOK && FOG
  colour = fogged(colour, ray, hit);
#endif
  return colour;
}
