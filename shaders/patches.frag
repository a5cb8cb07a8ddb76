#version 330 core
// The light that each face of a chunk of rooms gives off, for gather.frag.
// Its twin is src/verify/reference/radiosity.cpp.

#define NO_CAMERA
#include "lighting/direct.glsl"

flat in vec4 job[4];  // The chunk's first cell, then the map's last.
layout(location = 0) out vec4 result;

// Its centre and its way; all zero if the room has none.
vec4 leafOf(ivec2 room) {
  vec4 leaf = vec4(0.0);
  int number = cellAt(room).firstPanel;
  Panel panel;
  do {
    panel = panelAt(number);
    if (panel.isLeaf) leaf = vec4(panel.centre, panel.way);
    if (!panel.isLast) number++;
  } while (!panel.isLast);
  return leaf;
}

void main() {
  ivec2 at = ivec2(gl_FragCoord.xy) & kPageSide - 1;
  ivec2 room = min(ivec2(job[0].xy) + (at >> ivec2(2, 1)), ivec2(job[0].zw));
  int face = (at.x & 3) + 4 * (at.y & 1);
  bool isSide = face < kFaceFloor;
  vec2 way = isSide ? vec2(face == kFaceEast, face == kFaceSouth) -
                          vec2(face == kFaceWest, face == kFaceNorth)
                    : vec2(0.0);
  Ground ground = groundAt(room), beyond = groundAt(room + ivec2(way));
  vec2 heights = heightsOf(ground), next = heightsOf(beyond);

  // A side's samples are on its step, on its lintel, or on both.
  bvec2 isWall = bvec2(next.x > heights.x, next.y < heights.y);
  vec2 levels = mix(heights, clamp(next, heights.x, heights.y), 0.3);
  levels =
      isSide ? mix(levels.yx, levels, isWall) : vec2(face == kFaceFloor ? heights.x : heights.y);
  bool isWanted = heights.x < heights.y && face < kFaceCount && (!isSide || any(isWall));
  vec3 normal = vec3(-way, isSide ? 0.0 : (face == kFaceFloor ? 1.0 : -1.0));

  vec3 light = vec3(0.0);
  vec2 offset = 0.4 * vec2(kFirstRayX, kFirstRayY);
  for (int i = 0; i < 4; ++i, offset = vec2(-offset.y, offset.x)) {
    vec2 place = 0.5 + (isSide ? 0.5 * way + abs(way.yx) * offset.x : offset);
    vec3 point = vec3(place, offset.y < 0.0 ? levels.x : levels.y);
    light +=
        0.25 * directLight(Spot(room, ground, point, normal, vec3(0.0), vec3(0.0)), true, isWanted);
  }

  // A doorway is lit from both sides, and would carry light round a shut leaf.
  vec4 leaf = leafOf(room);
  float open = leaf.zw == vec2(0.0) ? 1.0 : dot(leaf.xy - 0.5, leaf.zw);
  vec3 given = radiosityOf(surfaceOf(typeOf(beyond), min(face, kFaceCeiling)), light);
  result = face == kPatchOfLeaf ? leaf : vec4(min(given, float(kBrightest)) * open, 0.0);
}
