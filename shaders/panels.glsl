// Doors, sprites and moving walls are upright rectangles, listed in each cell that they touch.
// Its twin is src/reference/panels.cpp.

#include "images.glsl"
#include "ray.glsl"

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
};

Panel panelAt(int number) {
  uint index = uint(number);
  vec2 first = vec2(index % uint(kPanelsInRow) * uint(kTexelsInPanel), index / uint(kPanelsInRow));
  vec4 place = texture(uPanels, first + vec2(0.5, 0.5));
  vec4 shape = texture(uPanels, first + vec2(1.5, 0.5));
  vec4 finish = texture(uPanels, first + vec2(3.5, 0.5));
  return Panel(place.xy, place.zw, shape.x, shape.y, shape.z, int(shape.w),
               regionAt(texture(uPanels, first + vec2(2.5, 0.5))), finish.x,
               PASSAGES == 1 && finish.y > 0.0);
}

// Glass stops a ray everywhere, to tint it.
bool isOpaqueAt(Panel panel, vec2 uv) {
  bool within = all(lessThanEqual(abs(uv - 0.5), vec2(0.5)));
  return within && (panel.isGlass || nearestColour(panel.region, uv).a > 0.5);
}

// Where the ray meets the panel's plane, whether or not within the panel.
Hit panelHit(Ray ray, ivec2 cell, int number, Panel panel) {
  vec2 toCentre = vec2(cell - ray.cell) + (panel.centre - ray.origin.xy);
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
  return Hit(cell, number, kFacePanel, uv + 0.5 * kTieBreak, distance, vec3(-along.y, along.x, 0.0),
             extent, 0, ivec2(0));
}

// The nearest opaque point of a cell's panels between `after` and `limit`; else a hit at kFar.
Hit nearestPanel(Ray ray, ivec2 cell, int firstPanel, float after, float limit) {
  Hit nearest = kNoHit;
  int number = firstPanel;
  do {
    Panel panel = panelAt(number);
    Hit hit = panelHit(ray, cell, number, panel);
    bool inReach = hit.distance > after && hit.distance < min(limit, nearest.distance);
    if (number != 0 && inReach && isOpaqueAt(panel, hit.uv)) nearest = hit;
    number = panel.next;
  } while (number != 0);
  return nearest;
}
