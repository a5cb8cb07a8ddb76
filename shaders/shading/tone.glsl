// Lit levels are shaded in linear units, with a gamma of 2. Its twin is
// src/verify/reference/tone.cpp.

#include "../common/frame.glsl"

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

// Half a level of noise hides the bands. For bloom, alpha falls as the light passes white.
vec4 toScreen(vec3 light, vec2 pixel) {
  if (FULL_LOOK == 0) return vec4(light, 1.0);
  light *= toLinear(vec3(frame.brightness));
  if (LIT == 0) return vec4(light, 1.0);
  const float kSixteenth = 1.0 / 16.0, kLevel = 1.0 / 255.0, kThird = 1.0 / 3.0;
  ivec2 at = ivec2(pixel);
  float noise = float(((5 + (at.y << 2)) * at.x + (at.y << 3) + at.y) & 15);
  float excess = (max(light.r, max(light.g, light.b)) - 1.3) * kThird;
  return vec4(sqrt(rolledOff(light)) + ((noise + 0.5) * kSixteenth - 0.5) * kLevel,
              BLOOM == 1 ? clamp(1.0 - excess, kLevel, 1.0) : 1.0);
}
