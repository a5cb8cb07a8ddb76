// The full look for flat-coloured thin walls: panelled, on a chequered floor, under ceiling lamps.
// Its twin is src/verify/reference/maze_decor.cpp.

#include "../common/frame.glsl"
#include "../common/ray.glsl"
#include "../tracing/map.glsl"

// 1 within `width` of an edge, fading where a pixel is wider than that.
float seam(float toEdge, float width, float pixel) {
  return clamp((width - toEdge) / max(pixel, 1e-5) + 0.5, 0.0, 1.0) * width / max(width, pixel);
}

vec3 decoratedWall(vec3 colour, Hit hit, vec2 span) {
  bool facesX = hit.normal.x != 0.0;
  float width = facesX ? frame.cellSize.y : frame.cellSize.x;
  float toEnd = min(hit.uv.x, 1.0 - hit.uv.x) * width;
  float light = (facesX ? 0.88 : 1.05) * mix(1.12, 0.8, hit.uv.y) *
                (0.86 + 0.14 * smoothstep(0.0, 0.7, toEnd));
  light *= 1.0 - 0.45 * seam(toEnd, 0.014, span.x * width);
  light *= 1.0 - 0.5 * seam(1.0 - hit.uv.y, 0.07, span.y);
  float rail =
      seam(abs(hit.uv.y - 0.08), 0.008, span.y) + seam(abs(hit.uv.y - 0.92), 0.006, span.y);
  return (colour + 0.05) * light + 0.18 * rail;
}

vec3 decoratedPlane(Hit hit, vec2 span) {
  vec2 within = vec2(hit.uv.x, hit.face == kFaceFloor ? hit.uv.y : 1.0 - hit.uv.y);
  vec4 toSides = vec4(within.y, 1.0 - within, within.x) * frame.cellSize.yxyx;
  Cell cell = cellAt(hit.cell);
  float light = 1.0;
  for (int side = 0; side < 4; ++side) {
    if (hasThinWall(cell, side ^ 2)) light *= 0.62 + 0.38 * smoothstep(-0.1, 0.45, toSides[side]);
  }
  vec2 pixel = span * frame.cellSize;
  vec2 offCentre = abs(within - 0.5) * frame.cellSize;
  if (hit.face == kFaceCeiling) {
    float lamp = seam(offCentre.x, 0.16, pixel.x) * seam(offCentre.y, 0.16, pixel.y);
    float glow = 1.0 - smoothstep(0.0, 0.9, length(offCentre));
    return mix(vec3(0.3, 0.31, 0.35) * light + 0.14 * glow, vec3(1.0, 0.96, 0.86), lamp);
  }
  // Four tiles to a cell, which blur into one grey in the distance.
  vec2 toJoint = min(offCentre, 0.5 * frame.cellSize - offCentre);
  vec2 sides = sign(within - 0.5) * clamp(2.0 * toJoint / max(pixel, 1e-5), 0.0, 1.0) *
               clamp(1.5 - 3.0 * span, 0.0, 1.0);
  return vec3(0.46, 0.44, 0.41) * (1.0 + 0.13 * sides.x * sides.y) * light;
}

vec3 decorated(vec3 colour, Hit hit, vec2 span) {
  return hit.face < kFaceFloor ? decoratedWall(colour, hit, span) : decoratedPlane(hit, span);
}
