#version 330 core
// The four passes that lay bloom and shafts of light over a picture. BLOOM_PASS says which.
// Its twin is src/verify/reference/bloom.cpp.

#include "common/layout.glsl"

uniform sampler2DRect uPicture;
uniform sampler2DRect uGlow;  // From the pass before. It has a texel for each block of pixels.
uniform sampler2DRect uShafts;

flat in vec4 job[4];  // The side of a block; then the picture's corner in the framebuffer.
layout(location = 0) out vec4 result;

// The mean over a block of what is brighter than white. It takes back the hue that rolling off
// lost.
vec3 excess(int side) {
  vec2 corner = floor(gl_FragCoord.xy) * float(side) + 0.5;
  vec3 sum = vec3(0.0);
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) {
      vec4 pixel = texture(uPicture, corner + vec2(x, y));
      vec3 light = pixel.rgb * pixel.rgb;
      sum += light / (6.0 - 5.0 * light) * (1.0 - pixel.a);
    }
  }
  return sum * (2.0 / float(side * side));
}

// A bright core with a long skirt.
vec3 spread(vec2 way) {
  vec4 sum = vec4(0.0);
  for (int i = -kBloomRadius; i <= kBloomRadius; ++i) {
    float weight = float((kBloomRadius + 1) * (kBloomRadius + 1) - i * i) / float(5 + i * i);
    sum += weight * vec4(texture(uGlow, gl_FragCoord.xy + way * float(i)).rgb, 1.0);
  }
  return sum.rgb / sum.a;
}

// Softened, to hide the blocks.
vec3 shafts() {
  vec3 sum = vec3(0.0);
  for (int i = 0; i < 4; ++i)
    sum += texture(uShafts, gl_FragCoord.xy + vec2(i & 1, i >> 1) - 0.5).rgb;
  return 0.25 * sum;
}

// It nears white and never passes it.
vec3 laidOver(vec2 pixel, float side) {
  vec3 colour = texture(uPicture, pixel).rgb;
  vec3 glow = texture(uGlow, pixel / side).rgb;
  return sqrt((colour * colour + glow) / (1.0 + glow));
}

void main() {
#if BLOOM_PASS == 0
  result.rgb = excess(int(job[0].x));
#elif BLOOM_PASS == 1
  result.rgb = spread(vec2(1.0, 0.0));
#elif BLOOM_PASS == 2
  result.rgb = spread(vec2(0.0, 1.0)) + shafts();
#else
  result.rgb = laidOver(gl_FragCoord.xy - job[0].yz, job[0].x);
#endif
  result.a = 1.0;
}
