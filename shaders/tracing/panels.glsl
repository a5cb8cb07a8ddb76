// Where a ray meets a cell's panels. Its twin is src/verify/reference/panels.cpp.

#include "../common/tile.glsl"
#include "../shading/surfaces.glsl"
#include "panel_table.glsl"

int sideSeen(vec2 facing, vec2 toCentre) {
  const float kHalfSide = 0.41421356;  // The tangent of 22.5 degrees.
  vec2 turn = vec2(cross2(toCentre, facing), -dot(toCentre, facing));
  vec2 size = abs(turn);
  int side = int(size.x > kHalfSide * size.y) + int(kHalfSide * size.x > size.y);
  side = turn.y < 0.0 ? 4 - side : side;
  return (turn.x < 0.0 ? kSides - side : side) & (kSides - 1);
}

bool isOnPanel(Hit hit) {
  return all(lessThanEqual(abs(hit.uv - 0.5), vec2(0.5)));
}

bool isOpaque(vec4 texel) {
  return texel.a > 0.5;
}

// Where the ray meets the panel's plane, whether or not within the panel.
Hit panelHit(Ray ray, ivec2 cell, Panel panel) {
  vec2 toCentre = toCentreOf(ray, cell, panel);
  vec2 facing = vec2(-toCentre.y, toCentre.x) * inversesqrt(max(dot(toCentre, toCentre), kTiny));
  vec2 along = panel.isBillboard ? facing : panel.way;
  // From either side, u runs to the right.
  bool fromBehind = cross2(ray.direction.xy, along) < 0.0;
  along = fromBehind ? -along : along;

  float closing = 1.0 / nonZero(cross2(ray.direction.xy, along));
  float distance = cross2(toCentre, along) * closing;
  float across = cross2(toCentre, ray.direction.xy) * closing;
  // A leaf that has slid out of its cell is gone from sight there.
  if (any(greaterThan(abs(panel.centre + along * across - 0.5), vec2(0.5 + 1.0 / 1024.0))))
    distance = kFar;
  vec2 extent = vec2(panel.width, panel.top - panel.bottom);
  vec2 uv = vec2(across, panel.top - pointAt(ray, distance).z) / extent + vec2(0.5, 0.0);
  return Hit(cell, panel.surface, kFacePanel, uv + 0.5 * kTexelBias, distance,
             vec3(-along.y, along.x, 0.0), extent, 0, cell, vec2(0.0), int(fromBehind));
}

// The nearest point of a cell's panels, between `after` and `limit`, that is opaque or glass; else
// a hit at kFar. `shown` is its texel.
Hit nearestPanel(Ray ray, ivec2 cell, int firstPanel, float after, float limit, out vec4 shown) {
  shown = vec4(1.0);
  Hit nearest = kNoHit;
  int number = firstPanel;
  Panel panel;
  do {
    // Images are read only for the panels that the ray crosses.
    Hit hit;
    bool crosses;
    do {
      panel = panelAt(number);
      panel.isLast = panel.isLast || tileLimits.z == 0.0;
      hit = panelHit(ray, cell, panel);
      crosses =
          hit.distance > after && hit.distance < min(limit, nearest.distance) && isOnPanel(hit);
      if (!crosses && !panel.isLast) number++;
    } while (!crosses && !panel.isLast);
    if (hasSides(panel)) hit.surface += sideSeen(panel.way, toCentreOf(ray, cell, panel));
    vec4 texel = vec4(0.0);
    if (crosses) texel = nearestColour(imageOf(hit.surface), hit.uv);
    if (crosses && (panel.isGlass || isOpaque(texel))) {
      nearest = hit;
      shown = texel;
    }
    if (!panel.isLast) number++;
  } while (!panel.isLast);
  nearest.cell = nearest.room = cell;
  nearest.face = kFacePanel;
  return nearest;
}
