// One step of a ray, where each cell has its own heights.
// Its twin is src/verify/reference/trace.cpp.

#include "ground.glsl"
#include "trace.glsl"

// How far a ray must fall to the floor, or rise to the ceiling.
float gapToPlane(Ray ray, vec2 heights) {
  return ray.direction.z < 0.0 ? ray.origin.z - heights.x : heights.y - ray.origin.z;
}

float distanceToPlane(Ray ray, vec2 heights) {
  float speed = abs(ray.direction.z);
  return speed == 0.0 ? kFar : gapToPlane(ray, heights) / max(speed, kTiny);
}

// How a ray leaves the walk's cell.
struct Exit {
  Ground beyond;
  float toSide;
  bool meetsPlane;
  bool ends;  // At the floor, the ceiling or a wall.
};

Exit exitFrom(Ray ray, Dda dda, vec2 here, Ground beyond) {
  float toSide = distanceToLeave(ray, dda);
  bool meetsPlane = gapToPlane(ray, here) * (1.0 - kTieBreak) < toSide * abs(ray.direction.z);
  float z = pointAt(ray, toSide).z;
  vec2 next = heightsOf(beyond);
  // Put this way round, even a ray that is not a number ends at a block.
  bool fits = (z >= next.x || next.x <= here.x) && (z <= next.y || next.y >= here.y);
  return Exit(beyond, toSide, meetsPlane,
              meetsPlane || (SKY_TILE == 1 ? dda.stepsLeft < 0 : !fits));
}

// A wall's image repeats with each storey, and shows no texel from under the floor.
Hit tallWallHit(Ray ray, Dda dda, Ground here, Exit exit) {
  Hit hit = wallHit(ray, advanced(dda), dda.error < 0, typeOf(exit.beyond), exit.toSide);
  vec2 heights = heightsOf(here);
  float z = clamp(pointAt(ray, exit.toSide).z, heights.x + 1e-4, heights.y - 1e-4);
  float storey = floor(z - kTexelBias);
  hit.uv.y = storey + (1.0 - z + 0.5 * kTexelBias);
  hit.page = int(storey - floor(heights.x));
  return hit;
}

// The floor, ceiling or wall at which a ray ends.
Hit hitAt(Ray ray, Dda dda, Ground here, Exit exit) {
  Hit hit = tallWallHit(ray, dda, here, exit);
  if (SKY_TILE == 1 || exit.meetsPlane) {
    hit = planeHit(ray, dda.cell, typeOf(here), has(here, kGroundHasSky),
                   distanceToPlane(ray, heightsOf(here)));
  }
  return hit;
}
