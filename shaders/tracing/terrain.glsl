// One step of a ray, where each cell has its own heights.
// Its twin is src/verify/reference/trace.cpp.

#include "ground.glsl"
#include "trace.glsl"

float distanceToPlane(Ray ray, float floor, float ceiling) {
  float rise = (ray.direction.z < 0.0 ? floor : ceiling) - ray.origin.z;
  return ray.direction.z == 0.0 ? kFar : rise / nonZero(ray.direction.z);
}

// How a ray leaves the walk's cell.
struct Exit {
  Ground beyond;
  float toSide;
  float toPlane;
  bool meetsPlane;
  bool ends;  // At the floor, the ceiling or a wall.
};

Exit exitFrom(Ray ray, Dda dda, Ground here) {
  Exit exit;
  exit.beyond = here;
  if (SKY_TILE == 0) exit.beyond = groundAt(advanced(dda).cell);
  exit.toSide = distanceToLeave(ray, dda);
  exit.toPlane = distanceToPlane(ray, here.floor, here.ceiling);
  exit.meetsPlane = exit.toPlane * (1.0 - kTieBreak) < exit.toSide;
  float z = clamp(pointAt(ray, exit.toSide).z, here.floor, here.ceiling);
  exit.ends = exit.meetsPlane ||
              (SKY_TILE == 0 && (z < exit.beyond.floor || z > exit.beyond.ceiling)) ||
              dda.stepsLeft < 0;
  return exit;
}

// A wall's image repeats with each storey, and shows no texel from under the floor.
Hit tallWallHit(Ray ray, Dda dda, Ground here, Exit exit) {
  Hit hit = wallHit(ray, advanced(dda), typeOf(exit.beyond), exit.toSide);
  float z = clamp(pointAt(ray, exit.toSide).z, here.floor + 1e-4, here.ceiling - 1e-4);
  float storey = floor(z - kTexelBias);
  hit.uv.y = storey + (1.0 - z + 0.5 * kTexelBias);
  hit.page = int(storey - floor(here.floor));
  return hit;
}

// The floor, ceiling or wall at which a ray ends.
Hit hitAt(Ray ray, Dda dda, Ground here, Exit exit) {
  Hit hit = tallWallHit(ray, dda, here, exit);
  if (SKY_TILE == 1 || exit.meetsPlane)
    hit = planeHit(ray, dda.cell, typeOf(here), has(here, kGroundHasSky), exit.toPlane);
  return hit;
}
