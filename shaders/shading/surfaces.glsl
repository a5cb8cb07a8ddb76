// The table of what each face of a cell, and each panel, is covered with.

#include "images.glsl"

uniform sampler2DRect uSurfaces;

struct Finish {
  float glow;
  float polish;
  int page;  // Its first page of light, counted from its room's.
  float ripple;
};

vec4 surfaceTexel(int surface, int texel) {
  return texture(
      uSurfaces,
      vec2((surface & (kSurfacesInRow - 1)) * kSurfaceTexels + texel, surface >> 3) + 0.5);
}

Region imageOf(int surface) {
  return regionAt(surfaceTexel(surface, kTexelOfImage));
}

Finish finishOf(int surface) {
  vec4 texel = surfaceTexel(surface, kTexelOfFinish);
  return Finish(texel.x, texel.y, int(texel.z), texel.w);
}

// The light that a surface gives off when `light` falls on it.
vec3 radiosityOf(int surface, vec3 light) {
  return surfaceTexel(surface, kTexelOfReflectance).rgb * light +
         surfaceTexel(surface, kTexelOfEmission).rgb;
}

// The cell that it leads to, the quarter turns clockwise, and the rise.
vec4 portalOf(int cellType) {
  return surfaceTexel(cellType * kSurfacesInRow + kSurfaceOfPortal, 0);
}
