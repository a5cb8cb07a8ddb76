// The heights of each cell, in levels that have more than flat ground.

#include "../common/layout.glsl"

uniform usampler2DRect uGround;

struct Ground {
  float floor;  // Above any ceiling in a block.
  float ceiling;
  int rest;  // Its type, and above that its flags.
};

Ground groundAt(ivec2 cell) {
  const float kHeightStep = 1.0 / float(kHeightSteps);
  int word = int(texture(uGround, vec2(cell) + 0.5).r);
  vec2 heights = vec2(word & 255, word >> 8 & 255) * kHeightStep + float(kLowestHeight);
  return Ground(heights.x, heights.y, word >> 16);
}

int typeOf(Ground ground) {
  return ground.rest & 255;
}

bool has(Ground ground, int flag) {
  return (ground.rest & flag << 8) != 0;
}

// The nearest point to this one in a room with these heights, from the room's corner.
vec3 heldIn(vec2 heights, vec3 point) {
  return clamp(point, vec3(0.0, 0.0, heights.x), vec3(1.0, 1.0, heights.y));
}
