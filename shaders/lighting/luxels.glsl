// Reads the light that relight.frag has left in the pages.
// Its twin is src/verify/reference/luxels.cpp.

#include "../common/ray.glsl"
#include "../tracing/ground.glsl"
#include "page_place.glsl"

uniform usampler2DRect uRooms;
uniform sampler2DRect uLuxels;
uniform sampler2DRect uSlopes;

struct Luxel {
  vec3 light;
  float openness;
  vec4 slopes;  // As relight.frag has them.
};

int roomWordAt(ivec2 room) {
  return int(texture(uRooms, vec2(room) + 0.5).r);
}

int pageOf(Hit hit, int firstOfSurface) {
  int room = roomWordAt(hit.room);
  int sides = (room >> kRoomSidesBit & 3) + 1;
  int ofWall = hit.page * sides + (room >> (hit.face << 1) & 3);
  int ofPanel = PANELS == 1 && firstOfSurface < 0 ? hit.page : 0;
  return (room >> kRoomPageBit) + firstOfSurface + (hit.face < kFaceFloor ? ofWall : ofPanel);
}

// With `inAir`, it blends the two slices round a point of a room with these heights.
vec4 blendedLuxels(int page, vec2 onSurface, bool inAir, vec3 point, vec2 heights) {
  float share = (point.z - heights.x) / (heights.y - heights.x);
  float height = inAir ? min(share, 1.0) * float(kPageSide - 1) : 0.0;
  vec4 light = vec4(0.0);
  int slice = int(height);
  do {
    vec2 inSlice =
        vec2(slice & 3, slice >> 2) * float(kSliceSide) + point.xy * float(kSliceSide - 1);
    light += texture(uLuxels, placeFrom(cornerOf(page), inAir ? inSlice : onSurface)) *
             (1.0 - abs(height - float(slice)));
  } while (inAir && float(slice++) < height);
  return light;
}

vec3 pointInRoom(Ray ray, Hit hit) {
  return heldIn(hit.heights, pointAt(ray, hit.distance) - vec3(hit.room - ray.cell, 0.0));
}

Luxel luxelAt(Ray ray, Hit hit, int firstOfSurface) {
  int page = pageOf(hit, firstOfSurface);
  vec2 onSurface = clamp(hit.uv, 0.0, 1.0) * float(kPageSide - 1);
  bool inAir = PANELS == 1 && firstOfSurface == kPageOfAir;
  vec4 light = blendedLuxels(page, onSurface, inAir, pointInRoom(ray, hit), hit.heights);
  return Luxel(light.rgb, light.a, texture(uSlopes, placeFrom(cornerOf(page), onSurface)));
}
