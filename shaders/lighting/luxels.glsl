// Reads the light that bake.frag and relight.frag have left in the pages. It comes with the
// openness as its fourth number. Its twin is src/verify/reference/luxels.cpp.

#include "../common/ray.glsl"
#include "../tracing/ground.glsl"

uniform usampler2DRect uRooms;
uniform sampler2DRect uLuxels;

int pageOf(Hit hit, int firstOfSurface) {
  int room = int(texture(uRooms, vec2(hit.room) + 0.5).r);
  int sides = (room >> kRoomSidesBit & 3) + 1;
  int ofWall = hit.page * sides + (room >> (hit.face << 1) & 3);
  int ofPanel = PANELS == 1 && firstOfSurface < 0 ? hit.page : 0;
  return (room >> kRoomPageBit) + firstOfSurface + (hit.face < kFaceFloor ? ofWall : ofPanel);
}

// `at` is in luxels. In whole 256ths it adds exactly, so the page's place changes no pixel.
vec4 blendedLuxels(int page, vec2 at) {
  const float kFineStep = 1.0 / 256.0;
  vec2 corner = vec2(page & (kPagesInRow - 1), page >> 6) * float(kPageSide) + 0.5;
  return texture(uLuxels, corner + floor(at * 256.0 + 0.5) * kFineStep);
}

vec3 pointInRoom(Ray ray, Hit hit) {
  return heldIn(hit.heights, pointAt(ray, hit.distance) - vec3(hit.room - ray.cell, 0.0));
}

vec4 luxelsAt(Ray ray, Hit hit, int firstOfSurface) {
  int page = pageOf(hit, firstOfSurface);
  vec2 onSurface = clamp(hit.uv, 0.0, 1.0) * float(kPageSide - 1);
#if PANELS
  // A billboard blends two slices of its room's air.
  bool inAir = firstOfSurface == kPageOfAir;
  vec3 point = pointInRoom(ray, hit);
  float share = (point.z - hit.heights.x) / (hit.heights.y - hit.heights.x);
  float height = inAir ? min(share, 1.0) * float(kPageSide - 1) : 0.0;
  vec4 light = vec4(0.0);
  int slice = int(height);
  do {
    vec2 inSlice =
        vec2(slice & 3, slice >> 2) * float(kSliceSide) + point.xy * float(kSliceSide - 1);
    light += blendedLuxels(page, inAir ? inSlice : onSurface) * (1.0 - abs(height - float(slice)));
  } while (float(slice++) < height);
  return light;
#else
  return blendedLuxels(page, onSurface);
#endif
}
