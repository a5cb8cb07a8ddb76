#version 330 core
// The level from above, north up. Its twin is src/reference/top.cpp.

#include "map.glsl"
#include "material.glsl"
#include "player_mark.glsl"

struct Top {
  ivec2 cell;    // At the picture's centre.
  vec2 within;   // The centre, from the corner of that cell.
  float pixel;   // In cells.
};
uniform Top uTop;

#if RECORD_HITS
out ivec4 record;
#else
out vec4 colour;
#endif

const float kPanelThickness = 0.2;

Hit flatHit(ivec2 cell, int type, int face, vec2 uv, vec2 extent) {
  return Hit(cell, type, face, uv, 0.0, vec3(0.0, 0.0, 1.0), extent, 0);
}

// A sprite lies on its back; any other panel is a strip.
Hit panelFromAbove(ivec2 cell, vec2 within, int number, Panel panel) {
  bool sprite = panel.along == vec2(0.0);
  vec2 along = sprite ? vec2(1.0, 0.0) : panel.along;
  vec2 extent = vec2(panel.width, sprite ? panel.top - panel.bottom : kPanelThickness);
  vec2 offset = within - panel.centre;
  vec2 uv = vec2(dot(offset, along), cross2(along, offset)) / extent + 0.5;
  return flatHit(cell, number, kFacePanel, uv + 4.0 * kTieBreak, extent);
}

Hit lookDown(vec2 point) {
  ivec2 place = uTop.cell + ivec2(floor(point));
  vec2 within = point - floor(point);
  Cell cell = cellAt(place);
  bool onMap = all(greaterThanEqual(place, ivec2(0))) && all(lessThan(place, textureSize(uMap)));
  if (!onMap || (cell.flags & kCellIsOutside) != 0) {
    return flatHit(ivec2(0), 0, kFaceNothing, vec2(0.0), vec2(1.0));
  }
  Hit hit = flatHit(place, cell.type, isBlock(cell) ? kFaceNorth : kFaceFloor, within, vec2(1.0));
#if PANELS
  for (int number = cell.firstPanel; number != 0 && hit.face != kFacePanel;) {
    Panel panel = panelAt(number);
    Hit onPanel = panelFromAbove(place, within, number, panel);
    if (isOpaqueAt(panel, onPanel.uv)) hit = onPanel;
    number = panel.next;
  }
#endif
  return hit;
}

// Whatever their images, walls come out light, floors dark, and the floor in sight warm.
vec3 mapColour(Hit hit, vec2 fromPlayer) {
  vec3 surface = surfaceColour(hit, uTop.pixel / hit.extent);
  if (hit.face == kFaceNothing) return vec3(0.03, 0.03, 0.045);
  if (hit.face == kFacePanel) return surface;
  if (hit.face != kFaceFloor) return mix(surface, vec3(0.85), 0.45);
  return isInSight(fromPlayer) ? mix(surface, vec3(0.8, 0.66, 0.3), 0.55) * 0.75 : surface * 0.25 + 0.04;
}

void main() {
  vec2 point = uTop.within + (gl_FragCoord.xy - frame.centre) * vec2(uTop.pixel, -uTop.pixel);
  Hit hit = lookDown(point);
#if RECORD_HITS
  record = recordOf(hit);
#else
  vec2 fromPlayer = point + (vec2(uTop.cell - frame.eyeCell) - frame.eye.xy);
  colour = vec4(withPlayerMark(mapColour(hit, fromPlayer), fromPlayer, uTop.pixel), 1.0);
#endif
}
