// A mirror or a portal moves the eye instead of bending the ray. Distances go on from the true eye,
// and the walk goes on along exactly the same line. Its twin is src/reference/bounce.cpp.

#include "terrain.glsl"

void mirrorInFloor(inout Ray ray, float height) {
  ray.origin.z = 2.0 * height - ray.origin.z;
  ray.direction.z = -ray.direction.z;
  ray.right.z = -ray.right.z;
  ray.up.z = -ray.up.z;
}

// In the side by which the walk leaves its cell.
void mirrorInWall(inout Ray ray, inout Walk walk) {
  Walk next = advanced(walk);
  bvec2 flips = notEqual(next.cell, walk.cell);
  ivec2 signs = 1 - 2 * ivec2(flips);
  ray.cell += ivec2(flips) * (walk.cell + next.cell - 2 * ray.cell);
  ray.origin.xy = mix(ray.origin.xy, 1.0 - ray.origin.xy, flips);
  ray.direction.xy *= vec2(signs);
  ray.right.xy *= vec2(signs);
  ray.up.xy *= vec2(signs);
  walk = Walk(walk.cell, walk.stride * signs, walk.speed, next.error, next.stepsLeft);
}

// The portal is the cell that the walk enters next. `portal` is the cell that it leads to, the
// quarter turns clockwise, and the rise.
void throughPortal(inout Ray ray, inout Walk walk, vec4 portal) {
  Walk next = advanced(walk);
  bool odd = portal.z == 1.0 || portal.z == 3.0;
  vec2 x = (portal.z < 2.0 ? 1.0 : -1.0) * (odd ? vec2(0.0, 1.0) : vec2(1.0, 0.0));
  mat2 turn = mat2(x, -x.y, x.x);
  ray.cell = ivec2(portal.xy + turn * vec2(ray.cell - next.cell));
  ray.origin = vec3(0.5 + turn * (ray.origin.xy - 0.5), ray.origin.z + portal.w);
  ray.direction.xy = turn * ray.direction.xy;
  ray.right.xy = turn * ray.right.xy;
  ray.up.xy = turn * ray.up.xy;
  walk = Walk(ivec2(portal.xy), ivec2(turn * vec2(walk.stride)), odd ? walk.speed.yx : walk.speed,
              odd ? -1 - next.error : next.error, next.stepsLeft);
}
