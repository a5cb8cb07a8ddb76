#version 330 core
// Adds up a page of light as it is now: the steady part, and four lights in their present colours.

#include "common/layout.glsl"

uniform sampler2DRect uBaked;

// The corners of two baked pages, or -1 for none; then the lights' reds, greens and blues.
flat in vec4 job[4];
layout(location = 0) out vec4 luxel;

void main() {
  vec2 at = vec2(ivec2(gl_FragCoord.xy) & (kPageSide - 1)) + 0.5;
  vec4 steady = job[0].x < 0.0 ? vec4(0.0) : texture(uBaked, job[0].xy + at);
  vec4 strengths = texture(uBaked, job[0].zw + at);
  luxel =
      steady + vec4(dot(strengths, job[1]), dot(strengths, job[2]), dot(strengths, job[3]), 0.0);
}
