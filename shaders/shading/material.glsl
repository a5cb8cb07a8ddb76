// Which image a hit shows.

#include "footprint.glsl"
#include "surfaces.glsl"

Region wallRegionOf(Hit hit) {
  // A plain map has so few images that choosing among them is cheaper than looking one up.
  vec4 place = hit.face < kFaceSouth ? (hit.face == kFaceNorth ? frame.northWall : frame.eastWall)
                                     : (hit.face == kFaceSouth ? frame.southWall : frame.westWall);
  if (WALLS_FILL_LAYERS == 0 || FULL_LOOK == 1) return regionAt(place);
  return Region(vec2(0.0), frame.northWall.zw, place.x * kLayersInTexel, false);
}

Region regionOf(Hit hit) {
#if ONE_WALL_TYPE && (PLAIN_PLANES || WALL_TILE) && !PANELS
  return wallRegionOf(hit);
#else
  return imageOf(hit.surface);
#endif
}

bool isPlain(Hit hit) {
  return PLAIN_PLANES == 1 && WALL_TILE == 0 &&
         (hit.face == kFaceFloor || hit.face == kFaceCeiling);
}

uniform sampler2DArray uEdges;  // The colour on each cell's west side, then on its north side.

vec3 edgeColour(Hit hit) {
  ivec2 owner = hit.cell + ivec2(hit.face == kFaceWest, hit.face == kFaceNorth);
  return texelFetch(uEdges, ivec3(owner, hit.face == kFaceNorth || hit.face == kFaceSouth), 0).rgb;
}

// The hit's colour before light and fog.
vec3 surfaceColour(Hit hit, Footprint footprint) {
  vec3 plain = hit.face == kFaceFloor ? frame.floorColour : frame.ceilingColour;
  Region region = regionOf(hit);
#if OPEN_TILE && PLAIN_PLANES
  return plain;
#elif THIN_WALLS
  if (hit.face < kFaceFloor) return edgeColour(hit);
  return isPlain(hit) ? plain : nearestColour(region, hit.uv).rgb;
#elif FULL_LOOK
  float taps = 1.0;
  if (SHARP_PLANES == 1 && (hit.face == kFaceFloor || hit.face == kFaceCeiling))
    taps = cutUp(footprint, region.size);
  vec2 span = spanOf(footprint) * region.size;
  return isPlain(hit) ? plain : filteredColour(region, hit.uv, span, taps, footprint.up).rgb;
#else
  return isPlain(hit) ? plain : nearestColour(region, hit.uv).rgb;
#endif
}

ivec4 recordOf(Hit hit) {
  bool hasTexel = !isPlain(hit) && hit.face != kFaceNothing;
  ivec2 texel = hasTexel ? ivec2(texelOf(hit.uv, regionOf(hit).size)) : ivec2(0);
  return ivec4(hit.cell, hit.face + 1, texel.x | texel.y << kRecordTexelBits);
}
