// The DDA. It chooses each step with integers, so its path is exactly that of one straight line,
// on every driver, wherever along the line it is started.

#include "../common/ray.glsl"

struct Dda {
  ivec2 cell;
  ivec2 stride;  // 1 or -1 on each axis.
  ivec2 speed;
  int error;  // Below zero if the next line to cross is one of constant x.
  int stepsLeft;
};

const float kRoundingSlack = 1.0 / 64.0;  // In cells; above any rounding on the largest map.
const float kMostSteps = 32768.0;

// How much of its own cell lies behind the ray's origin, on each axis.
vec2 behindOrigin(Ray ray, bvec2 backward) {
  return mix(ray.origin.xy, 1.0 - ray.origin.xy, backward);
}

// A walk from the ray's origin until just past the distance `end`. `scale` is a power of two that
// takes no part of the direction past 2^28.
Dda beginDda(Ray ray, float end, float scale) {
  bvec2 backward = lessThan(ray.direction.xy, vec2(0.0));
  vec2 speed = abs(ray.direction.xy);
  vec2 behind = behindOrigin(ray, backward);
  vec2 ahead = behindOrigin(ray, not(backward));
  vec2 scaled = speed * scale;

  Dda dda;
  dda.cell = ray.cell;
  dda.stride = ivec2(mix(vec2(1.0), vec2(-1.0), backward));
  dda.speed = ivec2(scaled);
  // Along the line, the error stays from -speed.x up to, but below, speed.y.
  dda.error = min(max(int(ahead.x * scaled.y - ahead.y * scaled.x), -dda.speed.x), dda.speed.y - 1);
  float lines = behind.x + behind.y + (speed.x + speed.y) * end + 4.0 * kRoundingSlack;
  dda.stepsLeft = int(min(lines, kMostSteps));
  return dda;
}

// One axis at a time, so that no ray slips between two blocks that meet at a corner.
void advance(inout Dda dda) {
  bool alongX = dda.error < 0;
  dda.cell += alongX ? ivec2(dda.stride.x, 0) : ivec2(0, dda.stride.y);
  dda.error += alongX ? dda.speed.y : -dda.speed.x;
  dda.stepsLeft--;
}

Dda advanced(Dda dda) {
  advance(dda);
  return dda;
}

// Takes at once the steps that are left before the distance `start`. It may take one and not an
// earlier one, which leaves the walk beside its line until its next step.
void leapTo(inout Dda dda, Ray ray, float start) {
  vec2 reached =
      behindOrigin(ray, lessThan(ray.direction.xy, vec2(0.0))) + abs(ray.direction.xy) * start;
  ivec2 skipped = max(ivec2(reached - kRoundingSlack) - abs(dda.cell - ray.cell), 0);
  dda.cell += skipped * dda.stride;
  // The products may wrap; their difference is exact.
  dda.error += skipped.x * dda.speed.y - skipped.y * dda.speed.x;
  dda.stepsLeft -= skipped.x + skipped.y;
}

// The same, for looking in the walk's cell before its next step.
void skipTo(inout Dda dda, Ray ray, float start) {
  leapTo(dda, ray, start);
  if (dda.error < min(-dda.speed.x, dda.speed.y - 1) || dda.error >= dda.speed.y) advance(dda);
}

// Worked out afresh, as Mesa 22 gives a stale value for a flag that is set inside a loop.
bool lastStepWasAlongX(Dda dda) {
  return dda.error >= dda.speed.y - dda.speed.x;
}

int faceEntered(Dda dda, bool alongX) {
  return alongX ? (dda.stride.x > 0 ? kFaceEast : kFaceWest)
                : (dda.stride.y > 0 ? kFaceSouth : kFaceNorth);
}

// A ray that runs straight up or down never crosses a line, even one that it starts on.
float distanceToLine(Ray ray, vec2 line, bool alongX) {
  vec2 covered = max(abs(line - ray.origin.xy), 1e8 * kTiny);
  vec2 speed = abs(ray.direction.xy);
  return (alongX ? covered.x : covered.y) / max(alongX ? speed.x : speed.y, kTiny);
}

// How far along the ray it entered the walk's cell.
float distanceWalked(Ray ray, Dda dda) {
  vec2 line = vec2(dda.cell - ray.cell + max(-dda.stride, 0));
  return distanceToLine(ray, line, lastStepWasAlongX(dda));
}

// How far along the ray it will leave the walk's cell.
float distanceToLeave(Ray ray, Dda dda) {
  vec2 line = vec2(dda.cell - ray.cell + max(dda.stride, 0));
  return distanceToLine(ray, line, dda.error < 0);
}
