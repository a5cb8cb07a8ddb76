#version 330 core
// The screen is covered by tiles. Each tells its pixels how far their rays are free to travel.

#define VERTEX_SHADER
#include "common/frame.glsl"
#include "common/layout.glsl"
#include "common/tile.glsl"

uniform Frame uFrame;

layout(location = 0) in vec2 corner;
layout(location = 1) in vec4 starts;
layout(location = 2) in vec4 limits;
layout(location = 3) in float panels;

#if DEBUG_VIEW
out vec2 withinTile;
#endif

void main() {
  sendFrame(uFrame);
  tileStarts = starts;
  tileLimits = limits;
  tilePanels = int(panels);
#if DEBUG_VIEW
  withinTile = vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1);
#endif
  gl_Position = vec4(corner, 0.0, 1.0);
}
