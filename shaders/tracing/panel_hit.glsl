// Where a ray meets one panel. Its twin is src/verify/reference/panels.cpp.

#include "panel_table.glsl"

bool isOnPanel(Hit hit) {
  return all(lessThanEqual(abs(hit.uv - 0.5), vec2(0.5)));
}

bool isOpaque(vec4 texel) {
  return texel.a > 0.5;
}

// Where the ray meets the panel's plane, whether or not within the panel.
Hit panelHit(Ray ray, ivec2 cell, Panel panel) {
  vec2 toCentre = toCentreOf(ray, cell, panel);
  // The root and the divisions wait for none of each other.
  vec2 way = panel.isBillboard ? vec2(-toCentre.y, toCentre.x) : panel.way;
  float size = panel.isBillboard ? sqrt(dot(way, way)) : 1.0;
  float closing = 1.0 / nonZero(cross2(ray.direction.xy, way));
  float distance = cross2(toCentre, way) * closing;
  // From either side, u runs to the right.
  bool fromBehind = closing < 0.0;
  float across = cross2(toCentre, ray.direction.xy) * abs(closing) * size;
  vec2 along = (fromBehind ? -way : way) * (1.0 / max(size, kTiny));
  // A leaf that has slid out of its cell is gone from sight there.
  bool isOut = any(greaterThan(abs(panel.centre + along * across - 0.5), vec2(0.5 + 1.0 / 1024.0)));
  vec2 extent = vec2(panel.width, panel.top - panel.bottom);
  vec2 uv = vec2(across, panel.top - pointAt(ray, distance).z) * (1.0 / extent) + vec2(0.5, 0.0);
  return Hit(cell, panel.surface, kFacePanel, uv + 0.5 * kTexelBias, isOut ? kFar : distance,
             vec3(-along.y, along.x, 0.0), extent, 0, cell, vec2(0.0), int(fromBehind));
}
