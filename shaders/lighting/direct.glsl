// The light that comes straight from the sun and the level's lights.
// Its twin is src/verify/reference/spot.cpp.

#include "shadow.glsl"

// For each entry: a light, whether it needs shadow rays, and whether it is the cell's last.
uniform sampler2DRect uLightLists;
// For each light: place and reach, then colour. The sun's place is the way to it.
uniform sampler2DRect uLights;

vec2 texelAt(int index) {
  return vec2(uint(index) % uint(kLightRow), uint(index) / uint(kLightRow)) + 0.5;
}

// After the first `skipped` lights on the room's list: the strengths of the next `changing` ones,
// or if that is 0, the light of all the rest.
vec4 directLight(Spot spot, int skipped, int changing) {
  ivec4 cell = lightMapAt(spot.room);
  int first = cell.r + (cell.g << 8) + (cell.b << 16) + skipped;
  vec4 total = vec4(0.0);
  int index = 0;
  do {
    ivec4 listed = ivec4(texture(uLightLists, texelAt(first + index)) * 255.0 + 0.5);
    vec2 texel = texelAt(2 * (listed.r + (listed.g << 8)));
    vec4 light = texture(uLights, texel);
    bool sun = light.w == 0.0;
    vec3 toLight = sun ? light.xyz : light.xyz - vec3(spot.room, 0.0) - spot.point;
    float strength =
        strengthOf(toLight, light.w, sun ? 0.0 : 0.5, spot.normal, spot.normal == vec3(0.0), 0.0);
    strength *= shareLit(spot, light.xyz, sun, listed.b == 0 || strength == 0.0);
    total += strength * (changing == 0 ? texture(uLights, texel + vec2(1.0, 0.0))
                                       : vec4(equal(ivec4(index), ivec4(0, 1, 2, 3))));
    index = listed.a == 0 && index + 1 != changing ? index + 1 : 0;
  } while (index != 0);
  return total;
}
