#version 330 core
// Traces how much of one light reaches each luxel of a page.
// Its twin is src/verify/reference/shadow.cpp.

#include "lighting/page.glsl"
#include "lighting/shadow.glsl"

layout(location = 0) out vec4 share;

void main() {
  Spot spot = ownSpot();
  vec4 place = listed(int(job[2].w));
  Light light = Light(place.xyz, place.w, job[3].w);
  share = vec4(softShadow(spot, light, strengthOf(light, spot) == 0.0), 1.0);
}
