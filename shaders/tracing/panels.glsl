// Doors, sprites and moving walls are upright rectangles, listed in each cell that they touch.
// Its twin is src/verify/reference/panels.cpp.

#include "../common/ray.glsl"
#include "../shading/images.glsl"

uniform sampler2DRect uPanels;

struct Panel {
  vec2 centre;  // From the corner of the cell.
  vec2 along;   // Zero for one that turns to face the viewer.
  float width;
  float bottom;
  float top;
  int next;
  Region region;
  float glow;
  bool isGlass;
  vec2 facing;
  int firstSide;  // 0 for one that looks the same from all sides.
};

Panel panelAt(int number) {
  uint index = uint(number);
  vec2 first = vec2(index % uint(kPanelsInRow) * uint(kTexelsInPanel), index / uint(kPanelsInRow));
  vec4 place = texture(uPanels, first + vec2(0.5, 0.5));
  vec4 shape = texture(uPanels, first + vec2(1.5, 0.5));
  vec4 finish = texture(uPanels, first + vec2(3.5, 0.5));
  vec4 sides = SIDES == 1 ? texture(uPanels, first + vec2(4.5, 0.5)) : vec4(0.0);
  return Panel(place.xy, place.zw, shape.x, shape.y, shape.z, int(shape.w),
               regionAt(texture(uPanels, first + vec2(2.5, 0.5))), finish.x,
               PASSAGES == 1 && finish.y > 0.0, sides.xy, int(sides.z));
}

int sideSeen(vec2 facing, vec2 toCentre) {
  const float kHalfSide = 0.41421356;  // The tangent of 22.5 degrees.
  vec2 turn = vec2(cross2(toCentre, facing), -dot(toCentre, facing));
  vec2 size = abs(turn);
  int side = int(size.x > kHalfSide * size.y) + int(kHalfSide * size.x > size.y);
  side = turn.y < 0.0 ? 4 - side : side;
  return (turn.x < 0.0 ? kSides - side : side) & (kSides - 1);
}

// Glass stops a ray everywhere, to tint it.
bool isOpaqueAt(Panel panel, vec2 uv) {
  bool within = all(lessThanEqual(abs(uv - 0.5), vec2(0.5)));
  return within && (panel.isGlass || nearestColour(panel.region, uv).a > 0.5);
}

vec2 toCentreOf(Ray ray, ivec2 cell, Panel panel) {
  return vec2(cell - ray.cell) + (panel.centre - ray.origin.xy);
}

// Where the ray meets the panel's plane, whether or not within the panel.
Hit panelHit(Ray ray, ivec2 cell, int number, Panel panel) {
  vec2 toCentre = toCentreOf(ray, cell, panel);
  vec2 facing = vec2(-toCentre.y, toCentre.x) * inversesqrt(max(dot(toCentre, toCentre), kTiny));
  vec2 along = panel.along == vec2(0.0) ? facing : panel.along;
  // From either side, u runs to the right.
  along *= cross2(ray.direction.xy, along) < 0.0 ? -1.0 : 1.0;

  float closing = 1.0 / nonZero(cross2(ray.direction.xy, along));
  float distance = cross2(toCentre, along) * closing;
  float across = cross2(toCentre, ray.direction.xy) * closing;
  // A leaf that has slid out of its cell is gone from sight there.
  if (any(greaterThan(abs(panel.centre + along * across - 0.5), vec2(0.5 + 1.0 / 1024.0))))
    distance = kFar;
  vec2 extent = vec2(panel.width, panel.top - panel.bottom);
  vec2 uv = vec2(across, panel.top - pointAt(ray, distance).z) / extent + vec2(0.5, 0.0);
  return Hit(cell, number, kFacePanel, uv + 0.5 * kTexelBias, distance,
             vec3(-along.y, along.x, 0.0), extent, 0, ivec2(0));
}

// The nearest opaque point of a cell's panels between `after` and `limit`; else a hit at kFar.
Hit nearestPanel(Ray ray, ivec2 cell, int firstPanel, float after, float limit) {
  Hit nearest = kNoHit;
  int number = firstPanel;
  do {
    Panel panel = panelAt(number);
    Hit hit = panelHit(ray, cell, number, panel);
#if SIDES
    if (panel.firstSide != 0)
      hit.type = panel.firstSide + sideSeen(panel.facing, toCentreOf(ray, cell, panel));
    panel.region = panelAt(hit.type).region;
#endif
    bool inReach = hit.distance > after && hit.distance < min(limit, nearest.distance);
    if (number != 0 && inReach && isOpaqueAt(panel, hit.uv)) nearest = hit;
    number = panel.next;
  } while (number != 0);
  return nearest;
}
