// Finds the next surface on a ray where each cell has its own heights.
// Its twin is src/reference/trace.cpp.

#include "ground.glsl"
#include "trace.glsl"

float distanceToPlane(Ray ray, Ground ground) {
  float rise = (ray.direction.z < 0.0 ? ground.floor : ground.ceiling) - ray.origin.z;
  return ray.direction.z == 0.0 ? kFar : rise / nonZero(ray.direction.z);
}

// Up to `start`, the ground is as it is under the eye.
Walk beginTerrainWalk(Ray ray, float start) {
  start = min(start, distanceToPlane(ray, groundAt(ray.cell)));
  Walk walk = beginWalk(ray, start, kFar, frame.walkScale);
  settle(walk);
  return walk;
}

Walk advanced(Walk walk) {
  advance(walk);
  return walk;
}

bool meetsPlane(Ray ray, Walk walk, Ground here) {
  return distanceToPlane(ray, here) * (1.0 - kTieBreak) < distanceToLeave(ray, walk);
}

bool endsIn(Ray ray, Walk walk, Ground here, Ground beyond) {
  float z = clamp(pointAt(ray, distanceToLeave(ray, walk)).z, here.floor, here.ceiling);
  return meetsPlane(ray, walk, here) || z < beyond.floor || z > beyond.ceiling ||
         walk.stepsLeft < 0;
}

// A wall's image repeats with each unit of height, and shows no texel from under the floor.
Hit tallWallHit(Ray ray, Walk walk, Ground here) {
  Walk next = advanced(walk);
  float distance = distanceToLeave(ray, walk);
  Hit hit = wallHit(ray, next, cellAt(next.cell).type, distance);
  float z = clamp(pointAt(ray, distance).z, here.floor + 1e-4, here.ceiling - 1e-4);
  hit.uv.y = floor(z - kTexelBias) + (1.0 - z + 0.5 * kTexelBias);
  return hit;
}

// It looks past the distance `after`, and leaves the walk in the open cell where the hit is seen.
Hit traceTerrain(Ray ray, inout Walk walk, float after) {
  Ground here;
  Ground beyond = groundAt(walk.cell);
  Hit panel;
  panel.distance = kFar;
  bool stay = true;
  do {
    do {
      if (!stay) advance(walk);
      stay = false;
      here = beyond;
      beyond = groundAt(advanced(walk).cell);
    } while (!endsIn(ray, walk, here, beyond) && !has(here, kGroundHasPanels));
    // Read again, as Mesa 22 gives a stale value for what a loop only copies.
    here = groundAt(walk.cell);
#if PANELS
    float limit = min(distanceToLeave(ray, walk), distanceToPlane(ray, here));
    panel = nearestPanel(ray, walk.cell, cellAt(walk.cell).firstPanel, after, limit);
#endif
  } while (panel.distance == kFar && !endsIn(ray, walk, here, beyond));

  Hit hit = meetsPlane(ray, walk, here) ? planeHit(ray, walk.cell, distanceToPlane(ray, here))
                                        : tallWallHit(ray, walk, here);
  if (panel.distance < kFar) hit = panel;
  hit.room = walk.cell;
  return hit;
}
