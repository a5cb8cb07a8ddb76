#version 330 core
// Adds up a page of light as it is now, from what has been baked and gathered for it.
// Its twin is src/verify/reference/luxels.cpp.

#include "lighting/billboard_shadows.glsl"
#include "lighting/openness.glsl"

uniform sampler2DRect uBaked;
uniform sampler2DRect uGathered;

layout(location = 0) out vec4 luxel;  // With the openness as its fourth number.
// How the light changes as relief tilts the surface across the page and down it: its warm half,
// then its cool half.
layout(location = 1) out vec4 slopes;

// `barred` is the way through the room's leaf. Light is not blended from one side to the other.
vec3 gatheredAt(Spot spot, vec2 barred) {
  const float kStep = float(kGatherSide - 1) / float(kPageSide - 1);
  vec2 at = vec2(ownLuxel()) * (isAir() ? 1.0 : kStep);
  vec2 apart = mix(min(at, 1.0), max(at, 2.0), greaterThan(at, vec2(1.5)));
  at = mix(at, apart,
           notEqual(vec2(dot(spot.across.xy, barred), dot(spot.down.xy, barred)), vec2(0.0)));
  vec2 corner = vec2((ivec2(gl_FragCoord.xy) >> 4) * kGatherSide);
  return texture(uGathered, placeFrom(corner, at)).rgb;
}

// Luxels on the two sides of a leaf would blend with each other, so the nearest are left dark.
// `leaf` is the way that it slides, times 1 more than how far it has.
bool isBesideLeaf(Spot spot, vec2 leaf) {
  vec2 way = sign(leaf), fromMiddle = spot.point.xy - 0.5;
  float spacing = abs(dot(spot.across.xy + spot.down.xy, way.yx));
  return abs(dot(fromMiddle, way.yx)) < 0.9 * spacing &&
         dot(fromMiddle, way) > dot(leaf, way) - 1.501;
}

void main() {
  Spot spot = ownSpot();
  int next = int(job[2].w), layer = int(job[3].w);
  vec4 heading = listed(next++);
  luxel = vec4(gatheredAt(spot, heading.wz), openness(spot));
  slopes = vec4(0.0);

  // Each loop is tested at its foot, as llvmpipe would run one more turn to find its end.
  int lightsLeft = int(heading.x);
  do {
    vec4 place = listed(next), colour = listed(next + 1);
    int word = int(colour.a);
    vec2 at = cornerOf(layer) + vec2(ivec2(gl_FragCoord.xy) & kPageSide - 1) + 0.5;
    vec3 light = colour.rgb * ((word & 1) == 1 ? texture(uBaked, at).rgb : vec3(1.0));
    vec3 toLight = wayTo(Light(place.xyz, place.w, 0.0), spot.point);
    int billboard = next + 2;
    layer += word & 1;
    next = billboard + 3 * (word >> 1);
#if BILLBOARDS
    do {
      if (billboard < next) light *= shareMissing(billboard, spot.point, toLight);
    } while ((billboard += 3) < next);
#endif

    light *= falloff(toLight, place.w);
    float square = facing(spot.normal, toLight);
    luxel.rgb += light * square;
    light *= isAir() ? 0.0 : min(8.0 * square, 1.0);
    vec2 tilt = vec2(dot(unit(spot.across), unit(toLight)), dot(unit(spot.down), unit(toLight)));
    slopes += halvesOf(light).xxyy * tilt.xyxy;
  } while (--lightsLeft > 0);
  if (isBesideLeaf(spot, heading.zw)) {
    luxel.rgb = vec3(0.0);
    slopes = vec4(0.0);
  }
  for (int i = 0; BILLBOARDS == 1 && i < int(heading.y); ++i)
    luxel.a *= opennessBy(listed(next + i), spot.point);
}
