// The colour of a hit. Its twin is src/verify/reference/shade.cpp.

#include "../lighting/light.glsl"
#include "../tracing/sky.glsl"
#include "material.glsl"
#include "maze_decor.glsl"
#include "tone.glsl"

// How far uv moves on the hit's surface when the ray's direction moves by `nudge`, before spanOf
// scales it.
vec2 uvShift(Ray ray, Hit hit, vec3 nudge) {
  vec3 shift = nudge * dot(ray.direction, hit.normal) - ray.direction * dot(nudge, hit.normal);
  return hit.normal.z != 0.0 ? shift.xy : vec2(cross2(hit.normal.xy, shift.xy), shift.z);
}

// How much of the image one pixel covers.
vec2 spanOf(Ray ray, Hit hit) {
  vec2 scale = hit.distance / (max(abs(dot(ray.direction, hit.normal)), kTiny) * hit.extent);
  return max(abs(uvShift(ray, hit, ray.right)), abs(uvShift(ray, hit, ray.up))) * scale;
}

// Smooth at any size, and kept from wrapping round at the horizon.
void softenSky(inout Hit hit, inout vec2 span) {
  vec2 texel = 1.0 / regionOf(hit).size;
  span = max(length(frame.right) * vec2(1.0 / kTurn, 1.0), texel);
  float margin = min(2.0 * texel.y * max(span.x / texel.x, span.y / texel.y), 0.5);
  hit.uv.y = clamp(hit.uv.y, margin, 1.0 - margin);
}

// The sky, and the brightest texels of what glows, give their own light.
vec3 lit(vec3 colour, Ray ray, Hit hit) {
  Finish finish = finishOf(hit.surface);
  // Where the face says it all, the table need not be read.
  if (GLOW == 0 && PANELS == 0)
    finish = Finish(0.0, 0.0, hit.face < kFaceFloor ? kPageOfWalls : hit.face - kFaceFloor);
  float glow = finish.glow * smoothstep(0.55, 1.0, max(colour.r, max(colour.g, colour.b)));
  vec3 light = lightOn(ray, hit, finish.page) + glow;
  return toLinear(colour) * (hit.face == kFaceSky ? vec3(1.3) : light);
}

// Fog thickens with distance, and hides the sky towards the horizon.
vec3 fogged(vec3 colour, Ray ray, Hit hit) {
  float distance = hit.distance * length(ray.direction);
  return mix(toLinear(frame.fog.rgb), colour, exp2(-frame.fog.a * min(distance, 1e6)));
}

vec3 shade(Ray ray, Hit hit) {
  vec2 span = spanOf(ray, hit);
#if FULL_LOOK && SKY
  if (hit.face == kFaceSky) softenSky(hit, span);
#endif
  vec3 colour = surfaceColour(hit, span);
#if FULL_LOOK && THIN_WALLS
  colour = decorated(colour, hit, span);
#endif
#if FULL_LOOK && LIT
  colour = lit(colour, ray, hit);
#endif
#if FULL_LOOK && FOG
  colour = fogged(colour, ray, hit);
#endif
  return colour;
}
