// Lit levels are shaded in linear units, with a gamma of 2. Its twin is
// src/verify/reference/tone.cpp.

vec3 toLinear(vec3 colour) {
  return FULL_LOOK == 1 && LIT == 1 ? colour * colour : colour;
}

// Bright light rolls off instead of clipping, and half a level of noise hides the bands.
vec3 toScreen(vec3 light, vec2 pixel) {
  if (FULL_LOOK == 0 || LIT == 0) return light;
  ivec2 at = ivec2(pixel);
  float noise = (float((5 * at.x + 9 * at.y + 4 * (at.x * at.y)) & 15) + 0.5) / 16.0 - 0.5;
  return sqrt(light * inversesqrt(1.0 + 0.7 * light * light)) + noise / 255.0;
}
