#version 330 core
// One ray for each pixel: aim it, walk the grid with it, colour what it hits.

#include "camera.glsl"
#include "debug.glsl"
#include "shade.glsl"
#include "trace.glsl"

flat in float tileStart;

#if RECORD_HITS
out ivec4 record;
#else
out vec4 colour;
#endif

void main() {
  Ray ray = rayThrough(gl_FragCoord.xy);
  Hit hit = trace(ray, tileStart);
#if RECORD_HITS
  record = recordOf(hit);
#elif DEBUG_VIEW
  colour = vec4(debugColour(hit), 1.0);
#else
  colour = vec4(shade(ray, hit), 1.0);
#endif
}
