#version 330 core
// The screen is covered by tiles. Each tells its pixels how far their rays are free to travel.

#define VERTEX_SHADER
#include "common/frame.glsl"

uniform Frame uFrame;

layout(location = 0) in vec3 corner;  // x and y in clip space, then the distance.

flat out float tileStart;
#if DEBUG_VIEW
out vec2 withinTile;
#endif

void main() {
  sendFrame(uFrame);
  tileStart = corner.z;
#if DEBUG_VIEW
  int vertex = gl_VertexID % 6;  // Of two triangles. The bits say which are right, and which up.
  withinTile = vec2(0x16 >> vertex & 1, 0x34 >> vertex & 1);
#endif
  gl_Position = vec4(corner.xy, 0.0, 1.0);
}
