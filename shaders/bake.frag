#version 330 core
// Traces a page of luxels, when it first comes into view or its shadows change. It holds either the
// sum of the steady lights and the openness, or the strengths of four lights that change.
// Its twin is src/verify/reference/luxels.cpp.

#include "lighting/direct.glsl"
#include "lighting/openness.glsl"

flat in vec4 job[4];
layout(location = 0) out vec4 luxel;

void main() {
  ivec2 room = ivec2(job[0].w, job[1].w);
  vec3 corner = job[0].xyz, across = job[1].xyz, down = job[2].xyz, normal = job[3].xyz;
  int skipped = int(job[2].w), changing = int(job[3].w);

  Ground ground = groundAt(room);
  vec2 heights = heightsOf(ground);
  ivec2 at = ivec2(gl_FragCoord.xy) & (kPageSide - 1);
  if (normal == vec3(0.0)) {
    const float kSliceStep = 1.0 / float(kPageSide - 1);
    ivec2 slice = at >> 2;
    corner.z = mix(heights.x, heights.y, float(slice.x + kSliceSide * slice.y) * kSliceStep);
    at &= kSliceSide - 1;
  }
  vec3 point = heldIn(heights, corner + across * float(at.x) + down * float(at.y));

  Spot spot = Spot(room, ground, point, normal, across, down);
  luxel = directLight(spot, skipped, changing);
  if (changing == 0) luxel.a = openness(spot);
}
