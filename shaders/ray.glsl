// x grows east, y south and z up. Points are measured from the corner of the ray's own cell, so
// that floats are as precise at the far end of a map as at its origin.

struct Ray {
  ivec2 cell;
  vec3 origin;
  vec3 direction;
};

struct Hit {
  ivec2 cell;
  int type;        // The cell's row in the palette.
  int face;
  vec2 uv;         // From the image's top-left corner.
  float distance;  // In lengths of the ray's direction.
  vec3 normal;
  int steps;       // That the walk took to get here.
};

const float kTiny = 1e-20;  // Stands in for zero in a division.

vec3 pointAt(Ray ray, float distance) {
  return ray.origin + ray.direction * distance;
}
