// Where a ray meets a cell's panels. Its twin is src/verify/reference/panels.cpp.

#include "../common/tile.glsl"
#include "../shading/surfaces.glsl"
#include "dda.glsl"
#include "map.glsl"
#include "panel_hit.glsl"

int sideSeen(vec2 facing, vec2 toCentre) {
  const float kHalfSide = 0.41421356;  // The tangent of 22.5 degrees.
  vec2 turn = vec2(cross2(toCentre, facing), -dot(toCentre, facing));
  vec2 size = abs(turn);
  int side = int(size.x > kHalfSide * size.y) + int(kHalfSide * size.x > size.y);
  side = turn.y < 0.0 ? 4 - side : side;
  return (turn.x < 0.0 ? kSides - side : side) & (kSides - 1);
}

// The nearest point of a cell's panels, between `after` and `limit`, that is opaque or glass; else
// a hit at kFar. `shown` is its texel.
Hit nearestInCell(Ray ray, ivec2 cell, int firstPanel, float after, float limit, out vec4 shown) {
  shown = vec4(1.0);
  Hit nearest = kNoHit;
  int number = firstPanel;
  Panel panel;
  do {
    panel = panelAt(number);
    panel.isLast = panel.isLast || (tilePanels & kTileReadsLists) == 0;
    if (hasSides(panel)) panel.surface += sideSeen(panel.way, toCentreOf(ray, cell, panel));
    Region image = imageOf(panel.surface);
    Hit hit = panelHit(ray, cell, panel);
    bool crosses =
        hit.distance > after && hit.distance < min(limit, nearest.distance) && isOnPanel(hit);
    vec4 texel = crosses ? nearestColour(image, hit.uv) : vec4(0.0);
    if (crosses && (panel.isGlass || isOpaque(texel))) {
      nearest = hit;
      shown = texel;
    }
    if (!panel.isLast) number++;
  } while (!panel.isLast);
  return nearest;
}

// As nearestInCell, for each cell of a walk. It stops in the panel's cell, in a block, with
// `lastSteps` left, or past the tile's last panel.
Hit nearestPanel(Ray ray, inout Dda dda, int lastSteps, float after, float limit, out vec4 shown) {
  Hit hit;
  bool goesOn;
  do {
    int firstPanel;
    float leaves;
    do {
      Cell cell = cellAt(dda.cell);
      firstPanel = cell.firstPanel;
      leaves = distanceToLeave(ray, dda);
      goesOn = !cell.isBlock && dda.stepsLeft > lastSteps && leaves < min(limit, tileLimits.w);
      if (firstPanel == 0 && goesOn) advance(dda);
    } while (firstPanel == 0 && goesOn);
    hit = nearestInCell(ray, dda.cell, firstPanel, after, min(leaves, limit), shown);
    goesOn = goesOn && hit.distance == kFar;
    if (goesOn) advance(dda);
  } while (goesOn);
  hit.cell = hit.room = dda.cell;
  hit.face = kFacePanel;
  return hit;
}
