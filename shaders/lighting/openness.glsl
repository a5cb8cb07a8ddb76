// Corners are darker. Its twin is src/verify/reference/spot.cpp.

#include "spot.glsl"

vec4 nearness(vec4 distances) {
  vec4 near = max(1.0 - distances / 0.45, 0.0);
  return 1.0 - 0.5 * near * near;
}

// How open the corner is that a spot lies in.
float openness(Spot spot) {
  vec3 point = spot.point, normal = spot.normal;
  vec2 heights = heightsOf(spot.ground);
  int walls = lightMapAt(spot.room).a;  // A bit for each side, then for each corner.
  vec4 toSides = vec4(point.y, 1.0 - point.xy, point.x);
  vec4 toCorners = sqrt(toSides * toSides + toSides.yzwx * toSides.yzwx);
  bvec4 own = greaterThan(vec4(normal.y, -normal.x, -normal.y, normal.x), vec4(0.5));
  vec4 sides =
      mix(vec4(1.0), nearness(toSides), notEqual(ivec4(walls) & ivec4(1, 2, 4, 8), ivec4(0)));
  vec4 open = mix(sides, vec4(1.0), own);
  if (normal.z != 0.0) {
    open *= mix(vec4(1.0), nearness(toCorners),
                notEqual(ivec4(walls) & ivec4(16, 32, 64, 128), ivec4(0)));
  } else {
    open *= nearness(vec4(point.z - heights.x,
                          has(spot.ground, kGroundHasSky) ? 1.0 : heights.y - point.z, 1.0, 1.0));
  }
  float low = max(1.0 - 4.0 * (point.z - heights.x), 0.0);  // A billboard, at its foot.
  return normal == vec3(0.0) ? 1.0 - 0.35 * low * low : open.x * open.y * open.z * open.w;
}
