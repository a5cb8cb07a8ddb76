// The light that falls on a hit, in linear units. Its twin is src/verify/reference/light.cpp.

#include "material.glsl"
#include "shadow.glsl"

// For each cell: its first entry in the lists, and which neighbours are walls.
uniform sampler2DRect uLightMap;
// For each entry: a light, whether it needs a shadow ray, and whether it is the cell's last.
uniform sampler2DRect uLightLists;
// For each light: place and range, then colour. The sun's range is 0.
uniform sampler2DRect uLights;

vec2 texelAt(int index) {
  return vec2(uint(index) % uint(kLightRow), uint(index) / uint(kLightRow)) + 0.5;
}

// The inverse square, held finite close by and brought smoothly to zero at the light's range.
float falloff(float squared, float range) {
  float window = max(1.0 - squared / (range * range), 0.0);
  return window * window / (1.0 + 0.5 * squared);
}

// A sprite has no sides to turn from a light.
float facing(Hit hit, bool sprite, vec3 toLight, float squared) {
  return sprite ? 0.75 : max(dot(hit.normal, toLight), 0.0) * inversesqrt(max(squared, 1e-9));
}

vec4 nearness(vec4 distances) {
  vec4 near = max(1.0 - distances / 0.45, 0.0);
  return 1.0 - 0.5 * near * near;
}

// How open the corner is that a point lies in. `walls` has a bit for each side, then each corner.
float openness(vec3 point, vec3 normal, Ground ground, int walls) {
  vec4 toSides = vec4(point.y, 1.0 - point.xy, point.x);
  vec4 toCorners = sqrt(toSides * toSides + toSides.yzwx * toSides.yzwx);
  bvec4 own = greaterThan(vec4(normal.y, -normal.x, -normal.y, normal.x), vec4(0.5));
  vec4 sides =
      mix(vec4(1.0), nearness(toSides), notEqual(ivec4(walls) & ivec4(1, 2, 4, 8), ivec4(0)));
  vec4 open = mix(sides, vec4(1.0), own);
  if (normal.z != 0.0) {
    open *= mix(vec4(1.0), nearness(toCorners),
                notEqual(ivec4(walls) & ivec4(16, 32, 64, 128), ivec4(0)));
  } else {
    open *= nearness(vec4(point.z - ground.floor,
                          has(ground, kGroundHasSky) ? 1.0 : ground.ceiling - point.z, 1.0, 1.0));
  }
  return open.x * open.y * open.z * open.w;
}

vec3 lightOn(Ray ray, Hit hit, bool sprite) {
  Ground ground = groundAt(hit.room);
  vec3 point = clamp(pointAt(ray, hit.distance) - vec3(hit.room - ray.cell, 0.0),
                     vec3(0.0, 0.0, ground.floor), vec3(1.0, 1.0, ground.ceiling));
  ivec4 cell = ivec4(texture(uLightMap, vec2(hit.room) + 0.5) * 255.0 + 0.5);

  // The hand lamp is at the eye, so all that is seen is out of its shadow.
  vec3 toEye = -ray.direction * hit.distance;
  float fromEye = dot(toEye, toEye);
  vec3 total = frame.ambient + frame.lamp.rgb * falloff(fromEye, frame.lamp.a) *
                                   (0.35 + 0.65 * facing(hit, sprite, toEye, fromEye));

  int entry = hit.face == kFaceSky ? 0 : cell.r + (cell.g << 8) + (cell.b << 16);
  do {
    ivec4 listed = ivec4(texture(uLightLists, texelAt(entry)) * 255.0 + 0.5);
    vec2 first = texelAt(2 * (listed.r + (listed.g << 8)));
    vec4 light = texture(uLights, first);
    bool sun = light.w == 0.0;
    vec3 toLight = sun ? light.xyz : light.xyz - vec3(hit.room, 0.0) - point;
    float squared = dot(toLight, toLight);
    float strength =
        facing(hit, sprite, toLight, squared) * (sun ? 1.0 : falloff(squared, max(light.w, 1.0)));
    if (reachesLight(Ray(hit.room, point, toLight, vec3(0.0), vec3(0.0)), sun,
                     listed.b == 0 || strength == 0.0)) {
      total += strength * texture(uLights, first + vec2(1.0, 0.0)).rgb;
    }
    entry = listed.a == 0 ? entry + 1 : 0;
  } while (entry != 0);
  return min(total, float(kBrightest)) *
         (sprite ? 1.0 : openness(point, hit.normal, ground, cell.a));
}
