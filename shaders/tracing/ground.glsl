// The heights of each cell, in levels that have more than flat ground.

#include "../common/layout.glsl"

uniform sampler2DRect uGround;

struct Ground {
  float floor;  // Above any ceiling in a block.
  float ceiling;
  float leafOpen;
  int flags;
};

Ground groundAt(ivec2 cell) {
  const float kHeightStep = 1.0 / float(kHeightSteps);
  const float kLeafStep = 1.0 / float(kLeafSteps);
  vec4 bytes = floor(texture(uGround, vec2(cell) + 0.5) * 255.0 + 0.5);
  vec2 heights = bytes.rg * kHeightStep + float(kLowestHeight);
  return Ground(heights.x, heights.y, bytes.b * kLeafStep, int(bytes.a));
}

bool has(Ground ground, int flag) {
  return (ground.flags & flag) != 0;
}
