// The light that comes straight from the sun and the level's lights, with hard shadows.
// Its twin is src/verify/reference/spot.cpp.

#include "shadow.glsl"

// For each entry: a light, whether it needs shadow rays, and whether it is the cell's last.
uniform sampler2DRect uLightLists;
// For each light: place and reach, then colour; then both again, as they are on average.
uniform sampler2DRect uLights;

vec3 directLight(Spot spot, bool onAverage, bool isWanted) {
  ivec4 cell = lightMapAt(spot.room);
  int entry = cell.r + (cell.g << 8) + (cell.b << 16);
  vec3 total = vec3(0.0);
  do {
    ivec4 listed = ivec4(texture(uLightLists, texelAt(entry)) * 255.0 + 0.5);
    vec2 texel = texelAt(4 * (listed.r + (listed.g << 8)) + (onAverage ? 2 : 0));
    vec4 place = texture(uLights, texel);
    Light light =
        Light(place.xyz - (place.w == 0.0 ? vec3(0.0) : vec3(spot.room, 0.0)), place.w, 0.0);
    float strength = isWanted ? strengthOf(light, spot) : 0.0;
    total += strength * hardShadow(spot, light, listed.b == 0 || strength == 0.0) *
             texture(uLights, texel + vec2(1.0, 0.0)).rgb;
    entry = listed.a == 0 ? entry + 1 : -1;
  } while (entry >= 0);
  return total;
}
