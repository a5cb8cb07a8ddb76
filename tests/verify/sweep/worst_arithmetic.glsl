// The worst arithmetic that GLSL allows. Each pixel has its own way of being wrong, so that one
// frame tries them all. Doubles stand in for a fused multiply-add, whose product is not rounded.

int wayOfBeingWrong(int ways, uint salt) {
  uvec2 pixel = uvec2(gl_FragCoord.xy);
  return int(((pixel.x * 7919u + pixel.y + salt) * 2654435761u >> 16) % uint(ways));
}

// Of two products in a sum, neither is fused (0), or the first (1), or the second (2).
int fusion() {
  return wayOfBeingWrong(3, 0u);
}

// Off by so many units in the last place: always down, always up, or either by the value.
float skewed(float x, int units) {
  int bits = floatBitsToInt(x);
  int way = wayOfBeingWrong(3, 1234567u);
  bool up = way == 2 ? (uint(bits) * 2654435761u >> 31) == 1u : way == 1;
  return abs(x) < 1e-30 || abs(x) > 1e37 ? x : intBitsToFloat(bits + (up ? units : -units));
}
vec2 skewed(vec2 x, int units) {
  return vec2(skewed(x.x, units), skewed(x.y, units));
}
vec3 skewed(vec3 x, int units) {
  return vec3(skewed(x.xy, units), skewed(x.z, units));
}
vec4 skewed(vec4 x, int units) {
  return vec4(skewed(x.xyz, units), skewed(x.w, units));
}

// clang-format off
#define ROUNDED(Single, Double) \
  Double wide(Single x) { return Double(x); } \
  Single narrow(Double x) { return Single(x); } \
  Double product(Double x, bool fused) { return fused ? x : Double(Single(x)); }
#define EXACT(Whole) \
  Whole wide(Whole x) { return x; } \
  Whole narrow(Whole x) { return x; } \
  Whole product(Whole x, bool fused) { return x; } \
  Whole skewed(Whole x, int units) { return x; }
ROUNDED(float, double) ROUNDED(vec2, dvec2) ROUNDED(vec3, dvec3) ROUNDED(vec4, dvec4)
ROUNDED(mat2, dmat2) EXACT(int) EXACT(uint) EXACT(ivec2) EXACT(ivec3) EXACT(ivec4)
// clang-format on

// Each is this many units beyond the half that rounding gives.
#define quotient(x) skewed(x, 2)
#define worst_inversesqrt(x) skewed(inversesqrt(x), 1)
#define worst_sqrt(x) skewed(sqrt(x), 4)
#define worst_length(x) skewed(length(x), 4)
#define worst_normalize(x) skewed(normalize(x), 4)
#define worst_exp2(x) skewed(exp2(x), 3)
#define worst_smoothstep(low, high, x) skewed(smoothstep(low, high, x), 4)
#define worst_dot(a, b) (fusion() == 0 ? dot(a, b) : narrow(dot(wide(a), wide(b))))
