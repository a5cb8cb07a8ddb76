// Where a page of light lies in its texture.

#include "../common/layout.glsl"

vec2 cornerOf(int page) {
  return vec2(page & (kPagesInRow - 1), page >> 6) * float(kPageSide);
}

// `at` is in samples from the first. In whole 256ths it adds exactly, so a page's place changes no
// pixel.
vec2 placeFrom(vec2 corner, vec2 at) {
  const float kFineStep = 1.0 / 256.0;
  return corner + 0.5 + floor(at * 256.0 + 0.5) * kFineStep;
}
