// A mirror or a portal moves the eye instead of bending the ray. Distances go on from the true eye,
// and the walk goes on along exactly the same line. Its twin is src/verify/reference/bounce.cpp.

#include "terrain.glsl"

void mirrorInFloor(inout Ray ray, float height) {
  ray.origin.z = 2.0 * height - ray.origin.z;
  ray.direction.z = -ray.direction.z;
  ray.right.z = -ray.right.z;
  ray.up.z = -ray.up.z;
}

// In the side by which the walk leaves its cell.
void mirrorInWall(inout Ray ray, inout Dda dda) {
  Dda next = advanced(dda);
  bvec2 flips = notEqual(next.cell, dda.cell);
  ivec2 signs = 1 - 2 * ivec2(flips);
  ray.cell += ivec2(flips) * (dda.cell + next.cell - 2 * ray.cell);
  ray.origin.xy = mix(ray.origin.xy, 1.0 - ray.origin.xy, flips);
  ray.direction.xy *= vec2(signs);
  ray.right.xy *= vec2(signs);
  ray.up.xy *= vec2(signs);
  dda = Dda(dda.cell, dda.stride * signs, dda.speed, next.error, next.stepsLeft);
}

// The portal is the cell that the walk enters next.
void throughPortal(inout Ray ray, inout Dda dda, vec4 portal) {
  Dda next = advanced(dda);
  bool odd = portal.z == 1.0 || portal.z == 3.0;
  vec2 x = (portal.z < 2.0 ? 1.0 : -1.0) * (odd ? vec2(0.0, 1.0) : vec2(1.0, 0.0));
  mat2 turn = mat2(x, -x.y, x.x);
  ray.cell = ivec2(portal.xy + turn * vec2(ray.cell - next.cell));
  ray.origin = vec3(0.5 + turn * (ray.origin.xy - 0.5), ray.origin.z + portal.w);
  ray.direction.xy = turn * ray.direction.xy;
  ray.right.xy = turn * ray.right.xy;
  ray.up.xy = turn * ray.up.xy;
  dda = Dda(ivec2(portal.xy), ivec2(turn * vec2(dda.stride)), odd ? dda.speed.yx : dda.speed,
            odd ? -1 - next.error : next.error, next.stepsLeft);
}
