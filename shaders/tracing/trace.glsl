// Finds the first surface on a ray over flat ground. Its twin is src/verify/reference/trace.cpp.

#include "dda.glsl"
#include "map.glsl"
#include "panels.glsl"
#include "sky.glsl"

float distanceToPlane(Ray ray) {
  float height = ray.direction.z < 0.0 ? ray.origin.z : 1.0 - ray.origin.z;
  return height / max(abs(ray.direction.z), kTiny);
}

vec2 pointOnPlane(Ray ray, float distance) {
  return pointAt(ray, distance * (1.0 - kTexelBias)).xy;
}

Hit planeHit(Ray ray, ivec2 place, int type, bool hasSky, float distance) {
  vec2 within = pointOnPlane(ray, distance) - vec2(place - ray.cell);
  bool down = ray.direction.z < 0.0;
  int face = down ? kFaceFloor : (SKY == 1 && hasSky ? kFaceSky : kFaceCeiling);
  if (SKY_TILE == 1) face = kFaceSky;
  // To someone who faces north, both images are upright and unmirrored.
  vec2 uv = vec2(within.x, down ? within.y : 1.0 - within.y);
  if (SKY == 1 && face == kFaceSky) uv = skyUv(ray.direction);
  return Hit(place, surfaceOf(type, face), face, uv, distance, vec3(0.0, 0.0, down ? 1.0 : -1.0),
             vec2(1.0), 0, place, vec2(0.0), 0);
}

Hit planeHit(Ray ray, float distance) {
  ivec2 place = ray.cell + ivec2(floor(pointOnPlane(ray, distance)));
  Cell cell = cellAt(place);
  return planeHit(ray, place, PLANES_VARY == 1 ? cell.type : 0, (cell.flags & kCellHasSky) != 0,
                  distance);
}

Hit wallHit(Ray ray, Dda dda, bool alongX, int type, float distance) {
  vec3 within = pointAt(ray, distance) - vec3(dda.cell - ray.cell, 0.0);
  int face = faceEntered(dda, alongX);
  // u runs to the right of someone who looks at the face.
  float along = alongX ? within.y : within.x;
  float u = face == kFaceEast || face == kFaceNorth ? along : 1.0 - along;
  vec2 uv = vec2(u, 1.0 - within.z) + 0.5 * kTexelBias;
  vec3 normal = alongX ? vec3(-dda.stride.x, 0.0, 0.0) : vec3(0.0, -dda.stride.y, 0.0);
  return Hit(dda.cell, surfaceOf(type, face), face, uv, distance, normal, vec2(1.0), 0, ivec2(0),
             vec2(0.0), 0);
}

// Steps to the next wall, or until the walk's end. With `stay`, it looks in its own cell first.
Cell walkOn(inout Dda dda, bool stay) {
  Cell cell;
  do {
    if (!stay) advance(dda);
    stay = false;
    cell = cellAt(dda.cell);
#if THIN_WALLS
    if (hasThinWall(cell, faceEntered(dda, lastStepWasAlongX(dda)))) cell.isBlock = true;
#endif
  } while (!cell.isBlock && (WALL_TILE == 1 || dda.stepsLeft >= 0));
  return cell;
}

// No wall may show before the distance `start`.
Hit trace(Ray ray, float start) {
  float toPlane = WALL_TILE == 1 ? kFar : distanceToPlane(ray);
#if OPEN_TILE
  // Every ray of this tile is known to reach the floor or the ceiling first.
  return planeHit(ray, toPlane);
#else
  Dda dda = beginDda(ray, toPlane, frame.walkScale);
#if PANELS
  skipTo(dda, ray, min(start, tileLimits.z));
  int allowance = dda.stepsLeft;
  vec4 shown;
  Hit panel = nearestPanel(ray, dda, 0, 0.0, toPlane, shown);
  allowance -= dda.stepsLeft;
  skipTo(dda, ray, start);
  if (panel.distance < kFar) dda.stepsLeft = -1;
  allowance += dda.stepsLeft;
#else
  leapTo(dda, ray, start);
  int allowance = dda.stepsLeft;
#endif
  Cell cell = walkOn(dda, PANELS == 1);

  float toWall = distanceWalked(ray, dda);
  Hit hit = WALL_TILE == 0 && toWall > toPlane * (1.0 + kTieBreak)
                ? planeHit(ray, toPlane)
                : wallHit(ray, dda, lastStepWasAlongX(dda), cell.type, toWall);
#if PANELS
  if (panel.distance < kFar) hit = panel;
#endif
  hit.steps = allowance - dda.stepsLeft;
  return hit;
#endif
}
