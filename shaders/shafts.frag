#version 330 core
// The light that fog or dust scatters to the eye, along one ray for each block of pixels.
// Its twin is src/verify/reference/shafts.cpp.

#include "common/camera.glsl"
#include "tracing/path.glsl"

uniform vec4 uBlocks;  // The side of one, then the picture's size.
layout(location = 0) out vec4 scattered;

// Dim light, and open air, would veil the picture and show no shape, so they count for little.
vec3 shaftOf(vec3 light, bool isUnderSky) {
  light = min(light, float(kBrightest));
  return light * light / (light + 0.6) * (isUnderSky ? 0.15 : 1.0);
}

void main() {
  receiveFrame();
  Ray ray = rayThrough(min(gl_FragCoord.xy * uBlocks.x, uBlocks.yz - 0.5));
  Path path = beginPath(ray, 0);
  Dda dda = path.dda;
  float size = length(ray.direction);
  float end = min(nextSolid(path).distance, kShaftReach / size);

  vec3 sum = vec3(0.0);
  float entered = 0.0;
  while (entered < end && dda.stepsLeft >= 0) {
    float leaves = clamp(distanceToLeave(ray, dda), entered, end);
    Ground ground = groundAt(dda.cell);
    vec2 heights = heightsOf(ground);
    int page = (roomWordAt(dda.cell) >> kRoomPageBit) + kPageOfAir;
    for (float share = 0.25; share < 1.0; share += 0.5) {
      float distance = mix(entered, leaves, share);
      vec3 point = heldIn(heights, pointAt(ray, distance) - vec3(dda.cell - ray.cell, 0.0));
      vec3 light = blendedLuxels(page, vec2(0.0), heights.x < heights.y, point, heights).rgb;
      sum += shaftOf(light, has(ground, kGroundHasSky)) *
             (0.5 * (leaves - entered) * (1.0 - distance * size / kShaftReach));
    }
    entered = leaves;
    advance(dda);
  }
  scattered = vec4(toLinear(vec3(frame.brightness)) * sum * (size * frame.haze), 1.0);
}
