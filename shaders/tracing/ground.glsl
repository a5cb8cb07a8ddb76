// The heights of each cell, in levels that have more than flat ground.

#include "../common/layout.glsl"

uniform usampler2DRect uGround;

// It stays packed, so that a loop has one value to carry.
struct Ground {
  int word;
};

Ground groundAt(ivec2 cell) {
  return Ground(int(texture(uGround, vec2(cell) + 0.5).r));
}

// Its floor and its ceiling.
vec2 heightsOf(Ground ground) {
  const float kHeightStep = 1.0 / float(kHeightSteps);
  return vec2(ground.word & 255, ground.word >> 8 & 255) * kHeightStep + float(kLowestHeight);
}

int typeOf(Ground ground) {
  return ground.word >> 16 & 255;
}

bool has(Ground ground, int flag) {
  return (ground.word & flag << 24) != 0;
}

// The nearest point to this one in a room with these heights, from the room's corner.
vec3 heldIn(vec2 heights, vec3 point) {
  return clamp(point, vec3(0.0, 0.0, heights.x), vec3(1.0, 1.0, heights.y));
}
