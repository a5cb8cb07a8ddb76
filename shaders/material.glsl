// All of a level's images lie, at their own sizes, in the layers of one array texture.

#include "frame.glsl"
#include "layout.glsl"
#include "ray.glsl"

uniform sampler2DRect uPalette;  // By face and cell type: where the image lies.
uniform sampler2DArray uImages;

struct Region {
  vec2 corner;
  vec2 size;
  float layer;
};

Region regionOf(Hit hit) {
#if ONE_WALL_TYPE && PLAIN_PLANES
  // A plain map has so few images that choosing among them is cheaper than looking one up.
  vec4 place = hit.face < kFaceSouth ? (hit.face == kFaceNorth ? frame.northWall : frame.eastWall)
                                     : (hit.face == kFaceSouth ? frame.southWall : frame.westWall);
#else
  vec4 place = texture(uPalette, vec2(hit.face, hit.type) + 0.5);
#endif
  float layer = floor(place.x / float(kLayerStride));
  return Region(vec2(place.x - layer * float(kLayerStride), place.y), place.zw, layer);
}

bool isPlain(Hit hit) {
  return PLAIN_PLANES == 1 && hit.face >= kFaceFloor;
}

vec2 texelOf(vec2 uv, vec2 size) {
  return clamp(floor(uv * size), vec2(0.0), size - 1.0);
}

vec4 nearestColour(Region region, vec2 uv) {
  vec2 centre = region.corner + texelOf(uv, region.size) + 0.5;
  return textureLod(uImages, vec3(centre * frame.texelSize, region.layer), 0.0);
}
