// The light that falls on a hit, in linear units. Its twin is src/verify/reference/light.cpp.

#include "../common/frame.glsl"
#include "direct.glsl"
#include "luxels.glsl"
#include "openness.glsl"

// As luxelsAt, for a pixel too far away to have any.
vec4 tracedAt(Ray ray, Hit hit, vec3 normal) {
  Spot spot =
      Spot(hit.room, groundAt(hit.room), pointInRoom(ray, hit), normal, vec3(0.0), vec3(0.0));
  return vec4(directLight(spot, 0, 0).rgb, openness(spot));
}

vec3 lightOn(Ray ray, Hit hit, int firstPage) {
  bool isBillboard = PANELS == 1 && firstPage == kPageOfAir;
  vec4 direct = luxelsAt(ray, hit, firstPage);
#if FAR_LIGHT
  ivec2 apart = abs(hit.room - ray.cell);
  if (max(apart.x, apart.y) > kLuxelReach && hit.face != kFaceSky)
    direct = tracedAt(ray, hit, isBillboard ? vec3(0.0) : hit.normal);
#endif
  // The hand lamp is at the eye, so all that is seen is out of its shadow.
  float lamp =
      strengthOf(-ray.direction * hit.distance, frame.lamp.a, 0.5, hit.normal, isBillboard, 0.35);
  return min(frame.ambient + frame.lamp.rgb * lamp + direct.rgb, float(kBrightest)) * direct.a;
}
