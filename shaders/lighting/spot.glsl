// A place that light falls on, and how a light weakens on its way there.

#include "../tracing/ground.glsl"

// For each cell: its first entry in the lists of lights, and which neighbours are walls.
uniform sampler2DRect uLightMap;

struct Spot {
  ivec2 room;
  Ground ground;
  vec3 point;   // From the room's corner.
  vec3 normal;  // Zero on a billboard.
  vec3 across;  // To the next luxels.
  vec3 down;
};

// In a table with rows of kLightRow.
vec2 texelAt(int index) {
  return vec2(index & kLightRow - 1, index >> 10) + 0.5;
}

ivec4 lightMapAt(ivec2 room) {
  return ivec4(texture(uLightMap, vec2(room) + 0.5) * 255.0 + 0.5);
}

// A ball of light, or the sun.
struct Light {
  vec3 place;   // From the corner of the spot's room. The sun's is the way to it.
  float reach;  // 1 over the square of its range, or 0 for the sun.
  float radius;
};

vec3 wayTo(Light light, vec3 point) {
  return light.reach == 0.0 ? light.place : light.place - point;
}

// The inverse square, held finite close by and brought smoothly to zero at the light's range.
float falloff(float squared, float reach) {
  float window = max(1.0 - squared * reach, 0.0);
  return window * window / (1.0 + 0.5 * squared);
}

float falloff(vec3 toLight, float reach) {
  return reach == 0.0 ? 1.0 : falloff(dot(toLight, toLight), reach);
}

// Warm and cool. Relief knows the direction of each apart.
vec2 halvesOf(vec3 light) {
  return light.rb + 0.5 * light.g;
}

vec3 unit(vec3 way) {
  return way * inversesqrt(max(dot(way, way), 1e-9));
}

// How squarely a surface meets a light. A billboard has no sides to turn from one.
float facing(vec3 normal, vec3 toLight) {
  return normal == vec3(0.0) ? 0.75 : max(dot(normal, unit(toLight)), 0.0);
}

float strengthOf(Light light, Spot spot) {
  vec3 toLight = wayTo(light, spot.point);
  return falloff(toLight, light.reach) * facing(spot.normal, toLight);
}
