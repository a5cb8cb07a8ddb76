// What the passes that fill pages of light share.

#define NO_CAMERA
#include "../shading/images.glsl"
#include "page_place.glsl"
#include "spot.glsl"

// The page's first luxel, the ways across and down to the next, and its normal. Their fourth
// numbers are its room, and two that each pass has its own use for.
flat in vec4 job[4];

// What each room in hand is lit by. src/render/gpu/room_light.hpp has its layout.
uniform sampler2DRect uRoomLights;

vec4 listed(int index) {
  return texture(uRoomLights, texelAt(index));
}

// The place of a luxel. In a page of air, `at` is within a slice, and `up` is from 0 to 1.
Spot spotAt(ivec2 at, float up) {
  frame.texelSize = 1.0 / vec2(textureSize(uImages, 0).xy);
  ivec2 room = ivec2(job[0].w, job[1].w);
  Spot spot = Spot(room, groundAt(room), job[0].xyz, job[3].xyz, job[1].xyz, job[2].xyz);
  vec2 heights = heightsOf(spot.ground);
  if (spot.normal == vec3(0.0)) spot.point.z = mix(heights.x, heights.y, up);
  spot.point = heldIn(heights, spot.point + spot.across * float(at.x) + spot.down * float(at.y));
  return spot;
}

bool isAir() {
  return job[3].xyz == vec3(0.0);
}

// This pixel's luxel, in its page or its slice of air.
ivec2 ownLuxel() {
  return ivec2(gl_FragCoord.xy) & (isAir() ? kSliceSide : kPageSide) - 1;
}

Spot ownSpot() {
  const float kSliceStep = 1.0 / float(kPageSide - 1);
  ivec2 slice = (ivec2(gl_FragCoord.xy) & kPageSide - 1) >> 2;
  return spotAt(ownLuxel(), float(slice.x + kSliceSide * slice.y) * kSliceStep);
}
