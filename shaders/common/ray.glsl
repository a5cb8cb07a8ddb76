// x grows east, y south and z up. Points are measured from the corner of the ray's own cell, so
// that floats are as precise at the far end of a map as at its origin.

#include "layout.glsl"

struct Ray {
  ivec2 cell;
  vec3 origin;
  vec3 direction;
  vec3 right;  // To the directions of the next pixels.
  vec3 up;
};

struct Hit {
  ivec2 cell;
  int surface;  // Its number in the table of surfaces.
  int face;
  vec2 uv;         // From the image's top-left corner.
  float distance;  // In lengths of the ray's direction.
  vec3 normal;
  vec2 extent;  // Of the image, in cells.
  int steps;    // That the walk took to get here.
  // Only terrain knows these.
  ivec2 room;    // The open cell in which it is seen.
  vec2 heights;  // Of its floor and ceiling.
  int page;      // Of its light: a wall's storey, or a flat panel's side.
};

const float kTiny = 1e-20;  // Stands in for zero in a division.
const float kFar = 1e20;

const Hit kNoHit =
    Hit(ivec2(0), 0, 0, vec2(0.0), kFar, vec3(0.0), vec2(1.0), 0, ivec2(0), vec2(0.0), 0);

int surfaceOf(int cellType, int face) {
  return cellType * kSurfacesInRow + face;
}

vec3 pointAt(Ray ray, float distance) {
  return ray.origin + ray.direction * distance;
}

float cross2(vec2 a, vec2 b) {
  return a.x * b.y - a.y * b.x;
}

float nonZero(float value) {
  return abs(value) < kTiny ? kTiny : value;
}
