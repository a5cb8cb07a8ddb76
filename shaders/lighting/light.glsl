// The light that falls on a hit, in linear units. Its twin is src/verify/reference/light.cpp.

#include "../common/frame.glsl"
#include "direct.glsl"
#include "luxels.glsl"
#include "openness.glsl"
#include "relief.glsl"

struct Lit {
  vec3 diffuse;
  vec3 highlight;  // It does not take the surface's colour.
};

// For a pixel too far away to have luxels. Light bounces only off its own floor and ceiling, which
// are taken to be lit as it is.
Luxel tracedAt(Ray ray, Hit hit, vec3 normal, bool isWanted) {
  Spot spot =
      Spot(hit.room, groundAt(hit.room), pointInRoom(ray, hit), normal, vec3(0.0), vec3(0.0));
  vec3 light = directLight(spot, false, isWanted);
  vec3 below = radiosityOf(surfaceOf(typeOf(spot.ground), kFaceFloor), light);
  vec3 above = radiosityOf(surfaceOf(typeOf(spot.ground), kFaceCeiling), light);
  return Luxel(light + mix(below, above, 0.5 + 0.5 * normal.z), openness(spot), vec4(0.0));
}

Lit lightOn(Ray ray, Hit hit, int firstPage, Relief relief) {
  bool isBillboard = PANELS == 1 && firstPage == kPageOfAir;
  Luxel luxel = luxelAt(ray, hit, firstPage);
#if FAR_LIGHT
  ivec2 apart = abs(hit.room - ray.cell);
  bool isFar = max(apart.x, apart.y) > kLuxelReach && hit.face != kFaceSky;
  Luxel traced = tracedAt(ray, hit, isBillboard ? vec3(0.0) : hit.normal, isFar);
  if (isFar) luxel = traced;
#endif
  vec3 normal = relief.normal;
  // Red comes from the way that the warm light does, blue as the cool, and green as both.
  vec2 halves = halvesOf(luxel.light);
  vec3 shares = luxel.light / (vec3(halves.x, halves.x + halves.y, halves.y) + 1e-4);
  vec4 slopes = luxel.slopes;
  vec3 across = shares * vec3(slopes.x, slopes.x + slopes.z, slopes.z);
  vec3 down = shares * vec3(slopes.y, slopes.y + slopes.w, slopes.w);
  vec3 direct = luxel.light;
  if (RELIEF == 1) direct = max(direct * normal.z + across * normal.x + down * normal.y, 0.0);

  // The hand lamp is at the eye, so all that is seen is out of its shadow.
  vec3 toEye =
      onSurface(-ray.direction, hit.normal) * inversesqrt(dot(ray.direction, ray.direction));
  float square = isBillboard ? 0.75 : (RELIEF == 1 ? max(dot(normal, toEye), 0.0) : toEye.z);
  float squared = dot(ray.direction, ray.direction) * (hit.distance * hit.distance);
  vec3 lamp = frame.lamp.rgb * (falloff(squared, frame.lamp.a) * (0.35 + 0.65 * square));
  vec3 diffuse = min(frame.ambient * normal.z + lamp + direct, float(kBrightest)) * luxel.openness;
  if (RELIEF == 0) return Lit(diffuse, vec3(0.0));

  vec4 shine = highlights(vec4(across, toEye.x), vec4(down, toEye.y), vec4(luxel.light, toEye.z),
                          normal, toEye);
  vec3 highlight = min(direct, float(kBrightest)) * shine.rgb + 0.25 * lamp * shine.a;
  return Lit(diffuse, highlight * (relief.gloss * luxel.openness));
}
