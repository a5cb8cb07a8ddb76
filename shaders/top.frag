#version 330 core
// The level from above, north up. Its twin is src/verify/reference/top.cpp.

#include "shading/material.glsl"
#include "shading/player_mark.glsl"
#include "tracing/ground.glsl"
#include "tracing/map.glsl"
#include "tracing/panels.glsl"

#if RECORD_HITS
layout(location = 0) out ivec4 record;
#else
layout(location = 0) out vec4 colour;
#endif

const float kPanelThickness = 0.2;
const vec3 kDark = vec3(0.03, 0.03, 0.045);

Hit flatHit(ivec2 cell, int surface, int face, vec2 uv, vec2 extent) {
  return Hit(cell, surface, face, uv, 0.0, vec3(0.0, 0.0, 1.0), extent, 0, cell, vec2(0.0), 0);
}

// A sprite lies on its back; any other panel is a strip. Living enemies are not on the map.
Hit panelFromAbove(ivec2 cell, vec2 within, Panel panel) {
  bool sprite = panel.isBillboard;
  vec2 along = sprite ? vec2(1.0, 0.0) : panel.way;
  vec2 extent = vec2(panel.width, sprite ? panel.top - panel.bottom : kPanelThickness);
  vec2 offset = within - panel.centre;
  vec2 uv = vec2(dot(offset, along), cross2(along, offset)) / extent + 0.5;
  return flatHit(cell, panel.surface, kFacePanel, uv + 4.0 * kTexelBias, extent);
}

Hit lookDown(vec2 point) {
  ivec2 place = frame.top.cell + ivec2(floor(point));
  vec2 within = point - floor(point);
  Cell cell = cellAt(place);
  bool onMap = all(greaterThanEqual(place, ivec2(0))) && all(lessThan(place, frame.top.mapSize));
  if (EMPTY_TILE == 1 || !onMap || (cell.flags & kCellIsOutside) != 0) {
    return flatHit(ivec2(0), 0, kFaceNothing, vec2(0.0), vec2(1.0));
  }
  int face = cell.isBlock ? kFaceNorth : kFaceFloor;
  Hit hit = flatHit(place, surfaceOf(cell.type, face), face, within, vec2(1.0));
#if THIN_WALLS
  // The half of a thin wall's line that lies in this cell.
  const ivec2 kWays[4] = ivec2[](ivec2(0, -1), ivec2(1, 0), ivec2(0, 1), ivec2(-1, 0));
  vec4 toSides = vec4(within.y, 1.0 - within, within.x) * frame.cellSize.yxyx;
  for (int side = 0; side < 4; ++side) {
    if (hasThinWall(cell, side ^ 2) && toSides[side] < max(1.4 * frame.top.pixel, 0.07)) {
      hit = flatHit(place + kWays[side], surfaceOf(cell.type, side), side, within, vec2(1.0));
    }
  }
#endif
#if PANELS
  for (int number = cell.firstPanel; number != 0 && hit.face != kFacePanel;) {
    Panel panel = panelAt(number);
    Hit onPanel = panelFromAbove(place, within, panel);
    bool shows = panel.isGlass || isOpaque(nearestColour(imageOf(panel.surface), onPanel.uv));
    if (!hasSides(panel) && isOnPanel(onPanel) && shows) hit = onPanel;
    number = panel.isLast ? 0 : number + 1;
  }
#endif
  return hit;
}

// Whatever their images, walls come out light, floors dark, and the floor in sight warm. High
// floors are lighter than low ones, and portals violet.
vec3 chartColour(Hit hit, vec3 surface, vec2 fromPlayer) {
  if (hit.face == kFaceNothing) return kDark;
  if (hit.face == kFacePanel) return surface;
  if (PORTALS == 1 && has(groundAt(hit.cell), kGroundIsPortal)) return vec3(0.65, 0.35, 1.0);
  if (hit.face != kFaceFloor) return mix(surface, vec3(0.85), 0.45);
  vec3 colour = isInSight(fromPlayer) ? mix(surface, vec3(0.8, 0.66, 0.3), 0.55) * 0.75
                                      : surface * 0.25 + 0.04;
  return TERRAIN == 1 ? colour * clamp(1.0 + 1.3 * heightsOf(groundAt(hit.cell)).x, 0.35, 2.2)
                      : colour;
}

// Walls on paper, with the two edges of the view drawn out from the player.
vec3 planColour(Hit hit, vec3 surface, vec2 fromPlayer) {
  vec3 colour = hit.face == kFaceNothing ? kDark : surface;
  if (hit.face == kFaceFloor) colour = 0.74 + surface * 0.8;
  return withViewEdges(colour, fromPlayer, frame.top.pixel);
}

vec3 shadeTop(Hit hit, vec2 point) {
  vec3 surface = surfaceColour(hit, Footprint(frame.top.pixel / hit.extent, vec2(0.0)));
  if (MAP_STYLE == kStyleBoard) return hit.face == kFaceNothing ? kDark : surface;
  vec2 fromPlayer =
      (point + (vec2(frame.top.cell - frame.eyeCell) - frame.eye.xy)) * frame.cellSize;
  vec3 colour = MAP_STYLE == kStyleChart ? chartColour(hit, surface, fromPlayer)
                                         : planColour(hit, surface, fromPlayer);
  return withPlayerMark(colour, fromPlayer, frame.top.pixel);
}

void main() {
  receiveFrame();
  vec2 offset = (gl_FragCoord.xy - frame.centre) * vec2(frame.top.pixel, -frame.top.pixel);
  vec2 point = frame.top.within + offset / frame.cellSize;
  Hit hit = lookDown(point);
#if RECORD_HITS
  record = recordOf(hit);
#else
  colour = vec4(shadeTop(hit, point), 1.0);
#endif
}
