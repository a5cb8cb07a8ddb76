// The DDA. It chooses each step with integers, so its path is exactly that of one straight line,
// on every driver, wherever along the line it is started.

#include "ray.glsl"

struct Walk {
  ivec2 cell;
  ivec2 stride;  // 1 or -1 on each axis.
  ivec2 speed;
  int error;  // Below zero if the next line to cross is one of constant x.
  int stepsLeft;
};

const float kRoundingSlack = 1.0 / 64.0;  // In cells; above any rounding on the largest map.
const float kMostSteps = 32768.0;

// A walk from just short of the distance `start` until just past `end`. `scale` is a power of two
// that takes no part of the direction past 2^28.
Walk beginWalk(Ray ray, float start, float end, float scale) {
  bvec2 backward = lessThan(ray.direction.xy, vec2(0.0));
  vec2 speed = abs(ray.direction.xy);
  vec2 behind = mix(ray.origin.xy, 1.0 - ray.origin.xy, backward);
  vec2 ahead = mix(1.0 - ray.origin.xy, ray.origin.xy, backward);
  vec2 scaled = speed * scale;

  Walk walk;
  walk.stride = ivec2(mix(vec2(1.0), vec2(-1.0), backward));
  walk.speed = ivec2(scaled);

  // Along the line, the error stays from -speed.x up to, but below, speed.y.
  int error = int(ahead.x * scaled.y - ahead.y * scaled.x);
  error = min(max(error, -walk.speed.x), walk.speed.y - 1);

  // Take the steps before `start` all at once. The products may wrap; their difference is exact.
  ivec2 skipped = ivec2(behind + speed * start - kRoundingSlack);
  walk.cell = ray.cell + skipped * walk.stride;
  walk.error = error + skipped.x * walk.speed.y - skipped.y * walk.speed.x;

  float lines = behind.x + behind.y + (speed.x + speed.y) * end + 4.0 * kRoundingSlack;
  walk.stepsLeft = int(min(lines, kMostSteps)) - skipped.x - skipped.y;
  return walk;
}

// One axis at a time, so that no ray slips between two blocks that meet at a corner.
void advance(inout Walk walk) {
  bool alongX = walk.error < 0;
  walk.cell += alongX ? ivec2(walk.stride.x, 0) : ivec2(0, walk.stride.y);
  walk.error += alongX ? walk.speed.y : -walk.speed.x;
  walk.stepsLeft--;
}

// A new walk may have skipped a step and not an earlier one, which leaves it beside its line. The
// next step mends that; this is for looking in its cell before then.
void settle(inout Walk walk) {
  if (walk.error < min(-walk.speed.x, walk.speed.y - 1) || walk.error >= walk.speed.y)
    advance(walk);
}

// Worked out afresh, as Mesa 22 gives a stale value for a flag that is set inside a loop.
bool lastStepWasAlongX(Walk walk) {
  return walk.error >= walk.speed.y - walk.speed.x;
}

// A ray that runs straight up or down never crosses a line, even one that it starts on.
float distanceToLine(Ray ray, vec2 line, bool alongX) {
  vec2 covered = max(abs(line - ray.origin.xy), 1e8 * kTiny);
  vec2 speed = abs(ray.direction.xy);
  return (alongX ? covered.x : covered.y) / max(alongX ? speed.x : speed.y, kTiny);
}

// How far along the ray it entered the walk's cell.
float distanceWalked(Ray ray, Walk walk) {
  vec2 line = vec2(walk.cell - ray.cell + max(-walk.stride, 0));
  return distanceToLine(ray, line, lastStepWasAlongX(walk));
}

// How far along the ray it will leave the walk's cell.
float distanceToLeave(Ray ray, Walk walk) {
  vec2 line = vec2(walk.cell - ray.cell + max(walk.stride, 0));
  return distanceToLine(ray, line, walk.error < 0);
}
