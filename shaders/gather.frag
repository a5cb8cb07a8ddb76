#version 330 core
// The light that comes to a few points of a page from the surfaces and the sky around. Each point
// walks the grid in many bearings, and takes all of an upright fan of rays at once.
// Its twin is src/verify/reference/radiosity.cpp.

#include "lighting/page.glsl"
#include "tracing/dda.glsl"

uniform usampler2DRect uChunks;  // For each chunk of the map, its page of patches.
uniform sampler2DRect uPatches;
layout(location = 0) out vec4 gathered;

// The share of a surface's light that comes from below a slope, less a constant. A slope is given
// as its sine. On a wall this is within 0.3% of the integral of the cosine squared.
vec2 sharesBelow(vec2 sines, vec3 normal) {
  vec2 squares = sines * sines;
  if (normal.z != 0.0) return normal.z * squares * step(0.0, sines * normal.z);
  return sines * (isAir() ? vec2(0.5) : 0.6366 - squares * (0.095 + squares * 0.0416));
}

vec2 sharesAt(vec2 heights, Ray ray, float distance, vec3 normal) {
  vec2 rise = heights - ray.origin.z;
  return sharesBelow(rise * inversesqrt(rise * rise + distance * distance), normal);
}

vec4 patchAt(vec2 first, int face) {
  return texture(uPatches, first + vec2(face & 3, face >> 2));
}

// Or kFar, if the ray misses it.
float distanceToLeaf(Ray ray, ivec2 cell, vec4 leaf) {
  vec2 toCentre = vec2(cell - ray.cell) + (leaf.xy - ray.origin.xy);
  float closing = 1.0 / nonZero(cross2(ray.direction.xy, leaf.zw));
  float distance = cross2(toCentre, leaf.zw) * closing;
  float across = cross2(toCentre, ray.direction.xy) * closing;
  bool meets = distance > 0.0 && abs(across) < 0.5 + 1.0 / 1024.0 &&
               dot(leaf.xy - 0.5, leaf.zw) + across < 0.5 + 1.0 / 1024.0;
  return meets && leaf.zw != vec2(0.0) ? distance : kFar;
}

// `open` is the part of the fan that has met nothing yet.
vec3 lightAlong(Ray ray, Ground here, vec3 normal, bool isWanted) {
  Dda dda = beginDda(ray, kFar, 134217728.0);
  vec2 open = isWanted ? sharesBelow(vec2(-1.0, 1.0), normal) : vec2(0.0);
  vec3 light = vec3(0.0);
  vec3 floors = vec3(0.0), ceilings = vec3(0.0);  // Their means, by area.
  float entered = 0.0;
  bool goesOn;
  do {
    ivec2 chunk = dda.cell >> ivec2(2, 3);
    vec2 first = cornerOf(int(texture(uChunks, vec2(chunk) + 0.5).r)) +
                 vec2((dda.cell & ivec2(kChunkWidth, kChunkHeight) - 1) << ivec2(2, 1)) + 0.5;
    float toLeaf = distanceToLeaf(ray, dda.cell, patchAt(first, kPatchOfLeaf));
    float toSide = distanceToLeave(ray, dda);
    float distance = min(min(toSide, toLeaf), kGatherReach);
    int side = faceEntered(dda, dda.error < 0);
    advance(dda);
    Ground beyond = groundAt(dda.cell);

    vec2 aloft = clamp(sharesAt(heightsOf(here), ray, distance, normal), open.x, open.y);
    vec2 through = sharesAt(heightsOf(beyond), ray, distance, normal);
    through.x = clamp(through.x, aloft.x, aloft.y);
    through.y = clamp(through.y, through.x, aloft.y);
    if (distance < toSide) through = aloft;
    vec3 floor = patchAt(first, kFaceFloor).rgb, ceiling = patchAt(first, kFaceCeiling).rgb;
    light += (aloft.x - open.x) * floor + (open.y - aloft.y) * ceiling +
             ((through.x - aloft.x) + (aloft.y - through.y)) * patchAt(first, side).rgb;
    floors += floor * (distance * distance - entered * entered);
    ceilings += ceiling * (distance * distance - entered * entered);
    open = toLeaf < kGatherReach ? vec2(0.0) : through;
    entered = distance;
    here = beyond;
    goesOn = open.x < open.y && distance < kGatherReach;
  } while (goesOn);
  // Further off, they are taken to go on to the horizon.
  vec2 rest = abs(open - clamp(0.0, open.x, open.y)) * (1.0 / (kGatherReach * kGatherReach));
  return light + rest.x * floors + rest.y * ceilings;
}

void main() {
  ivec2 at = ivec2(gl_FragCoord.xy) & kGatherSide - 1;
  Spot spot = spotAt(isAir() ? at : at * ((kPageSide - 1) / (kGatherSide - 1)), 0.5);
  vec2 heights = heightsOf(spot.ground);
  if (isAir()) spot.point.z = min(spot.point.z, heights.x + 0.5);
  // Right beside a patch, a point would see nothing else, and the patch's edges would show.
  bvec4 walls = notEqual(ivec4(lightMapAt(spot.room).a) & ivec4(8, 1, 2, 4), ivec4(0));
  walls = bvec4(vec4(walls) * step(vec4(spot.normal.xy, -spot.normal.xy), vec4(0.5)));
  vec4 insets = mix(vec4(kGatherOffSide), vec4(kGatherOffOther), walls);
  float inset =
      spot.normal.z != 0.0 ? kGatherOffOwn : min(kGatherOffOther, 0.5 * (heights.y - heights.x));
  vec3 origin = clamp(spot.point + kGatherOffOwn * spot.normal, vec3(insets.xy, heights.x + inset),
                      vec3(1.0 - insets.zw, heights.y - inset));

  // The bearings are 15 degrees apart, from 7.5.
  vec2 first = vec2(0.9914448614, 0.1305261922), way = first;
  vec4 sum = vec4(0.0);
  for (int bearing = 1; bearing <= kBearings; ++bearing) {
    float weight = spot.normal.xy == vec2(0.0) ? 1.0 : max(dot(spot.normal.xy, way), 0.0);
    Ray ray = Ray(spot.room, origin, vec3(way, 0.0), vec3(0.0), vec3(0.0));
    sum += weight * vec4(lightAlong(ray, spot.ground, spot.normal, weight > 0.0), 1.0);
    way = vec2(-way.y, way.x);
    if ((bearing & 3) == 0)
      way = first = first * 0.9659258263 + vec2(-first.y, first.x) * 0.2588190451;
  }
  gathered = sum / sum.w;
}
