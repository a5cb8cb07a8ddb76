// Mirrors and portals never bend a walk. It goes on along one straight line, through the world as
// the eye sees it, and a fold says which cells of the map those are.
// Its twin is src/verify/reference/bounce.cpp.

#include "dda.glsl"

// The axes may be exchanged, then either may be reversed, then the cells are shifted.
struct Fold {
  bool exchanges;
  ivec2 reverses;  // 0 or -1: all of a coordinate's bits are flipped.
  ivec2 shift;
};

const Fold kUnfolded = Fold(false, ivec2(0), ivec2(0));

ivec2 inMap(Fold fold, ivec2 cell) {
  return fold.shift + ((fold.exchanges ? cell.yx : cell) ^ fold.reverses);
}

vec2 wayInMap(Fold fold, vec2 way) {
  return (fold.exchanges ? way.yx : way) * vec2(fold.reverses | 1);
}

// From where the eye would have to be, with no mirror or portal between.
Ray inMap(Fold fold, Ray ray) {
  ray.cell = inMap(fold, ray.cell);
  ray.origin.xy = wayInMap(fold, ray.origin.xy) - vec2(fold.reverses);
  ray.direction.xy = wayInMap(fold, ray.direction.xy);
  ray.right.xy = wayInMap(fold, ray.right.xy);
  ray.up.xy = wayInMap(fold, ray.up.xy);
  return ray;
}

Dda inMap(Fold fold, Dda dda) {
  dda.cell = inMap(fold, dda.cell);
  dda.stride = ((fold.exchanges ? dda.stride.yx : dda.stride) ^ fold.reverses) - fold.reverses;
  dda.speed = fold.exchanges ? dda.speed.yx : dda.speed;
  dda.error = fold.exchanges ? -1 - dda.error : dda.error;
  return dda;
}

// Shifted so that the walk's cell `seen` is the map's `cell`.
Fold pinned(Fold fold, ivec2 seen, ivec2 cell) {
  fold.shift = ivec2(0);
  fold.shift = cell - inMap(fold, seen);
  return fold;
}

// In the side by which the walk leaves its cell.
Fold mirrored(Fold fold, Dda dda) {
  ivec2 here = inMap(fold, dda.cell);
  bool alongX = dda.error < 0 != fold.exchanges;
  fold.reverses ^= alongX ? ivec2(-1, 0) : ivec2(0, -1);
  return pinned(fold, advanced(dda).cell, here);
}

// The portal is the cell that the walk enters next.
Fold throughPortal(Fold fold, Dda dda, vec4 portal) {
  int turns = int(portal.z);
  bool odd = (turns & 1) != 0;
  fold.exchanges = fold.exchanges != odd;
  fold.reverses = (odd ? fold.reverses.yx : fold.reverses) ^ -(ivec2(turns + 1, turns) >> 1 & 1);
  return pinned(fold, advanced(dda).cell, ivec2(portal.xy));
}
