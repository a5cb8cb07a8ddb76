#include "frame.glsl"
#include "ray.glsl"

Ray rayThrough(vec2 pixel) {
  vec2 offset = pixel - frame.centre;
  return Ray(frame.eyeCell, frame.eye, frame.forward + frame.right * offset.x + frame.up * offset.y);
}
