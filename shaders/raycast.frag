#version 330 core
// One ray for each pixel: aim it, walk the grid with it, colour what it hits.

#include "common/camera.glsl"
#include "shading/debug.glsl"
#include "tracing/path.glsl"

#if RECORD_HITS
layout(location = 0) out ivec4 hitRecord;
#else
layout(location = 0) out vec4 colour;
#endif

vec4 colourThrough(vec2 point, inout Hit hit, inout ivec4 record) {
  Ray ray = rayThrough(point);
#if TERRAIN
  return toScreen(follow(ray, hit, record), gl_FragCoord.xy);
#else
  hit = trace(ray, tileStarts.x);
  if (RECORD_HITS == 1) record = recordOf(hit);
  return toScreen(shade(ray, hit), gl_FragCoord.xy);
#endif
}

// Four rays on a turned grid.
vec4 smoothedColour(inout Hit hit, inout ivec4 record) {
  vec4 sum = vec4(0.0);
  vec2 offset = vec2(0.125, 0.375);
  for (int i = 0; i < 4; ++i, offset = vec2(-offset.y, offset.x)) {
    sum += clamp(colourThrough(gl_FragCoord.xy + offset, hit, record), 0.0, 1.0);
  }
  return sum / 4.0;
}

void main() {
  receiveFrame();
#if PANELS || TERRAIN
  // Never taken. llvmpipe compiles a shader twice unless it may discard, and these are the large
  // ones.
  if (tileStarts.x < 0.0) discard;
#endif
  Hit hit = kNoHit;
  ivec4 record = ivec4(0);
#if RECORD_HITS
  colourThrough(gl_FragCoord.xy, hit, record);
  hitRecord = record;
#elif DEBUG_VIEW
  vec3 picture = colourThrough(gl_FragCoord.xy, hit, record).rgb;
  colour = vec4(debugColour(hit, picture), 1.0);
#elif ANTIALIAS
  colour = smoothedColour(hit, record);
#else
  colour = colourThrough(gl_FragCoord.xy, hit, record);
#endif
}
