// False colours for the developer panel. DEBUG_VIEW is one of the kDebug numbers in layout.glsl.

#include "../common/layout.glsl"
#include "../common/ray.glsl"

// Black through red and yellow to white.
vec3 heat(float amount) {
  return clamp(3.0 * amount - vec3(0.0, 1.0, 2.0), 0.0, 1.0);
}

#if DEBUG_VIEW
in vec2 withinTile;

// The picture, with each tile outlined and tinted by the variant that draws it.
vec3 tileColour(vec3 picture) {
  vec3 tint = PANELS == 1 ? vec3(1.0, 0.3, 0.25) : vec3(1.0, 0.85, 0.2);
  if (WALL_TILE == 1) tint = vec3(0.3, 0.9, 0.35);
  if (OPEN_TILE == 1) tint = vec3(0.3, 0.55, 1.0);
  if (MIRRORS + PORTALS > 0) tint = vec3(0.75, 0.35, 1.0);
  if (FAR_LIGHT == 1) tint = vec3(1.0);
  return mix(picture, tint, any(lessThan(withinTile, fwidth(withinTile))) ? 0.9 : 0.3);
}

vec3 debugColour(Hit hit, vec3 picture) {
  if (DEBUG_VIEW == kDebugTiles) return tileColour(picture);
  if (DEBUG_VIEW == kDebugSteps) return heat(log2(float(hit.steps + 1)) / 6.0);
  if (DEBUG_VIEW == kDebugDepth) return vec3(4.0 / (4.0 + hit.distance));
  if (DEBUG_VIEW == kDebugNormals) return 0.5 + 0.5 * hit.normal;
  if (DEBUG_VIEW == kDebugUv) return vec3(hit.uv, 0.0);
  float material = float(hit.surface);
  return 0.55 + 0.4 * cos(material * vec3(2.4, 3.7, 5.3) + vec3(0.0, 2.0, 4.0));
}
#endif
