// Lit levels are shaded in linear units, with a gamma of 2. Its twin is
// src/verify/reference/tone.cpp.

vec3 toLinear(vec3 colour) {
  return FULL_LOOK == 1 && LIT == 1 ? colour * colour : colour;
}

// Bright light rolls off instead of clipping: within 0.1%, this is x / sqrt(1 + 0.7 x^2) up to
// where that is 1.
vec3 rolledOff(vec3 light) {
  vec3 x = min(light, 1.84);
  vec3 square = x * x;
  return (x + square * (0.0146 - 0.4562 * x)) + square * square * (0.2544 - 0.0456 * x);
}

// Half a level of noise hides the bands.
vec3 toScreen(vec3 light, vec2 pixel) {
  if (FULL_LOOK == 0 || LIT == 0) return light;
  const float kSixteenth = 1.0 / 16.0, kLevel = 1.0 / 255.0;
  ivec2 at = ivec2(pixel);
  float noise = float(((5 + (at.y << 2)) * at.x + (at.y << 3) + at.y) & 15);
  return sqrt(rolledOff(light)) + ((noise + 0.5) * kSixteenth - 0.5) * kLevel;
}
