// The heights of each cell, in levels that have more than flat ground.

#include "layout.glsl"

uniform sampler2DRect uGround;

struct Ground {
  float floor;  // Above any ceiling in a block.
  float ceiling;
  float leafOpen;
  int flags;
};

Ground groundAt(ivec2 cell) {
  vec4 bytes = floor(texture(uGround, vec2(cell) + 0.5) * 255.0 + 0.5);
  vec2 heights = bytes.rg / float(kHeightSteps) + float(kLowestHeight);
  return Ground(heights.x, heights.y, bytes.b / float(kLeafSteps), int(bytes.a));
}

bool has(Ground ground, int flag) {
  return (ground.flags & flag) != 0;
}
