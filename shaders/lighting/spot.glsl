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

ivec4 lightMapAt(ivec2 room) {
  return ivec4(texture(uLightMap, vec2(room) + 0.5) * 255.0 + 0.5);
}

// How much of a light falls on a surface: the inverse square, held finite close by and brought
// smoothly to zero at the light's range. `reach` is 1 over the square of that range. The sun has no
// reach and no `fade`. A share, `wrap`, falls on a surface whichever way it faces. A billboard has
// no sides to turn from a light.
float strengthOf(vec3 toLight, float reach, float fade, vec3 normal, bool isBillboard, float wrap) {
  float squared = dot(toLight, toLight);
  float distance = sqrt(max(squared, 1e-9));
  float window = max(1.0 - squared * reach, 0.0);
  float facing = isBillboard ? 0.75 * distance : max(dot(normal, toLight), 0.0);
  return window * window * (wrap * distance + (1.0 - wrap) * facing) /
         (distance * (1.0 + fade * squared));
}
