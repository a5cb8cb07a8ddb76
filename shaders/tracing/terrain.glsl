// Finds the next surface on a ray where each cell has its own heights.
// Its twin is src/verify/reference/trace.cpp.

#include "ground.glsl"
#include "trace.glsl"

float distanceToPlane(Ray ray, Ground ground) {
  float rise = (ray.direction.z < 0.0 ? ground.floor : ground.ceiling) - ray.origin.z;
  return ray.direction.z == 0.0 ? kFar : rise / nonZero(ray.direction.z);
}

// Up to `start`, the ground is as it is under the eye.
Dda beginTerrainDda(Ray ray, float start) {
  start = min(start, distanceToPlane(ray, groundAt(ray.cell)));
  Dda dda = beginDda(ray, start, kFar, frame.walkScale);
  settle(dda);
  return dda;
}

Dda advanced(Dda dda) {
  advance(dda);
  return dda;
}

bool meetsPlane(Ray ray, Dda dda, Ground here) {
  return distanceToPlane(ray, here) * (1.0 - kTieBreak) < distanceToLeave(ray, dda);
}

bool endsIn(Ray ray, Dda dda, Ground here, Ground beyond) {
  float z = clamp(pointAt(ray, distanceToLeave(ray, dda)).z, here.floor, here.ceiling);
  return meetsPlane(ray, dda, here) || z < beyond.floor || z > beyond.ceiling || dda.stepsLeft < 0;
}

// A wall's image repeats with each unit of height, and shows no texel from under the floor.
Hit tallWallHit(Ray ray, Dda dda, Ground here) {
  Dda next = advanced(dda);
  float distance = distanceToLeave(ray, dda);
  Hit hit = wallHit(ray, next, cellAt(next.cell).type, distance);
  float z = clamp(pointAt(ray, distance).z, here.floor + 1e-4, here.ceiling - 1e-4);
  hit.uv.y = floor(z - kTexelBias) + (1.0 - z + 0.5 * kTexelBias);
  return hit;
}

// It looks past the distance `after`, and leaves the walk in the open cell where the hit is seen.
Hit traceTerrain(Ray ray, inout Dda dda, float after) {
  Ground here;
  Ground beyond = groundAt(dda.cell);
  Hit panel;
  panel.distance = kFar;
  bool stay = true;
  do {
    do {
      if (!stay) advance(dda);
      stay = false;
      here = beyond;
      beyond = groundAt(advanced(dda).cell);
    } while (!endsIn(ray, dda, here, beyond) && !has(here, kGroundHasPanels));
    // Read again, as Mesa 22 gives a stale value for what a loop only copies.
    here = groundAt(dda.cell);
#if PANELS
    float limit = min(distanceToLeave(ray, dda), distanceToPlane(ray, here));
    panel = nearestPanel(ray, dda.cell, cellAt(dda.cell).firstPanel, after, limit);
#endif
  } while (panel.distance == kFar && !endsIn(ray, dda, here, beyond));

  Hit hit = meetsPlane(ray, dda, here) ? planeHit(ray, dda.cell, distanceToPlane(ray, here))
                                       : tallWallHit(ray, dda, here);
  if (panel.distance < kFar) hit = panel;
  hit.room = dda.cell;
  return hit;
}
