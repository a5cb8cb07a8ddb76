// Finds the first surface on a ray. Its twin is src/reference/trace.cpp.

#include "layout.glsl"
#include "map.glsl"
#include "walk.glsl"

// A few units in the last place. Round poses aim many rays exactly at the edge of a texel or the foot
// of a wall; this settles such ties the same way each time, where rounding would toss a coin.
const float kTieBreak = 4e-7;

float distanceToPlane(Ray ray) {
  float height = ray.direction.z < 0.0 ? ray.origin.z : 1.0 - ray.origin.z;
  return height / max(abs(ray.direction.z), kTiny);
}

Hit planeHit(Ray ray, int type, float distance) {
  vec2 point = pointAt(ray, distance * (1.0 - kTieBreak)).xy;
  vec2 within = point - floor(point);
  ivec2 cell = ray.cell + ivec2(floor(point));
  // To someone who faces north, both images are upright and unmirrored.
  bool down = ray.direction.z < 0.0;
  vec2 uv = vec2(within.x, down ? within.y : 1.0 - within.y);
  vec3 normal = vec3(0.0, 0.0, down ? 1.0 : -1.0);
  return Hit(cell, type, down ? kFaceFloor : kFaceCeiling, uv, distance, normal, 0);
}

Hit wallHit(Ray ray, Walk walk, int type, float distance) {
  vec3 within = pointAt(ray, distance) - vec3(walk.cell - ray.cell, 0.0);
  bool alongX = lastStepWasAlongX(walk);
  int face = alongX ? (walk.stride.x > 0 ? kFaceEast : kFaceWest)
                    : (walk.stride.y > 0 ? kFaceSouth : kFaceNorth);
  // u runs to the right of someone who looks at the face.
  float along = alongX ? within.y : within.x;
  float u = face == kFaceEast || face == kFaceNorth ? along : 1.0 - along;
  vec3 normal = alongX ? vec3(-walk.stride.x, 0.0, 0.0) : vec3(0.0, -walk.stride.y, 0.0);
  vec2 uv = vec2(u, 1.0 - within.z) + 0.5 * kTieBreak;
  return Hit(walk.cell, type, face, uv, distance, normal, 0);
}

// Nothing may stand on the ray before the distance `start`.
Hit trace(Ray ray, float start) {
  float toPlane = distanceToPlane(ray);
#if OPEN_TILE
  // Every ray of this tile is known to reach the floor or the ceiling first.
  return planeHit(ray, 0, toPlane);
#else
  Walk walk = beginWalk(ray, start, toPlane);
  int allowance = walk.stepsLeft;
  Cell cell;
  do {
    advance(walk);
    cell = cellAt(walk.cell);
  } while (!cell.isBlock && walk.stepsLeft >= 0);

  float toWall = distanceWalked(ray, walk);
  Hit hit = toWall > toPlane * (1.0 + kTieBreak) ? planeHit(ray, cell.type, toPlane)
                                                 : wallHit(ray, walk, cell.type, toWall);
  hit.steps = allowance - walk.stepsLeft;
  return hit;
#endif
}
