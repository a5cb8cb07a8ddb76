#include "frame.glsl"
#include "ray.glsl"

Ray rayThrough(vec2 pixel) {
  vec2 offset = pixel - frame.centre;
  vec3 direction = frame.forward + vec3(frame.right.xy, 0.0) * offset.x + frame.up * offset.y;
  return Ray(frame.eyeCell, frame.eye, direction, frame.right, frame.up);
}
