#version 330 core
// The screen is covered by tiles. Each tells its pixels how far their rays are free to travel.

#define VERTEX_SHADER
#include "frame.glsl"

uniform Frame uFrame;

layout(location = 0) in vec3 corner;  // x and y in clip space, then the distance.

flat out float tileStart;

void main() {
  sendFrame(uFrame);
  tileStart = corner.z;
  gl_Position = vec4(corner.xy, 0.0, 1.0);
}
