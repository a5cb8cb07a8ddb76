// Follows a ray through glass, mirrors and portals, and off one polished floor.
// Its twin is src/verify/reference/path.cpp.

#include "../common/tile.glsl"
#include "../shading/shade.glsl"
#include "fold.glsl"
#include "terrain.glsl"

struct Path {
  Ray ray;  // From the eye, at the height and with the slope that it now has.
  Dda dda;  // No further on than anything that it may yet meet.
  Fold fold;
  float after;
  vec3 tint;  // What is left of the light from further on.
  int bouncesLeft;
  int turns;
  int steps;
};

// A straight stretch of a path, to the first wall, floor or ceiling.
struct Leg {
  Dda dda;
  Ground here;
  Exit exit;
  float start;  // It ends no nearer than this.
  int steps;
};

// Behind a shut door the tile vouches for nothing, so there the walk may start in a wall.
Leg walk(Path path) {
  vec4 starts = tileStarts;
  Leg leg;
  leg.start = path.turns < 2 ? (path.turns == 0 ? starts.x : starts.y)
                             : (path.turns == 2 ? starts.z : starts.w);
  leg.start = min(leg.start, distanceToPlane(path.ray, tileLimits.xy));
  leg.dda = path.dda;
  skipTo(leg.dda, path.ray, leg.start);
  int allowance = leg.dda.stepsLeft;
  // A tile of sky is at one height, so its walk reads no cell until the last.
  leg.here = SKY_TILE == 1 ? Ground(0) : groundAt(inMap(path.fold, leg.dda.cell));
  // Counted, and tested in two ways. If the compiler saw that a ray steps only when the loop goes
  // on, it would step before the test, and Mesa 22 would give some the exit after their last.
  int endings = 0;
  do {
    Dda next = advanced(leg.dda);
    leg.exit = SKY_TILE == 1 ? exitFrom(path.ray, leg.dda, tileLimits.xy, leg.here)
                             : exitFrom(path.ray, leg.dda, heightsOf(leg.here),
                                        groundAt(inMap(path.fold, next.cell)));
    endings += int(leg.exit.ends);
    if (endings == 0) {
      leg.dda = next;
      leg.here = leg.exit.beyond;
    }
  } while (endings < 1);
  if (SKY_TILE == 1) leg.here = groundAt(leg.dda.cell);
  leg.steps = allowance - leg.dda.stepsLeft;
  return leg;
}

void bounce(inout Path path, float distance, vec3 tint) {
  path.tint *= toLinear(tint);
  path.after = distance * (1.0 + 1e-5);
  path.bouncesLeft--;
}

// Mirrors are opaque where their images are, and tinted by them elsewhere.
vec4 mirrorTexel(Hit hit) {
#if ONE_MIRROR
  bool isFrame = any(lessThan(hit.uv, frame.mirrorWindow.xy)) ||
                 any(greaterThan(hit.uv, frame.mirrorWindow.zw));
  return vec4(frame.mirrorTint, isFrame);
#else
  return nearestColour(imageOf(hit.surface), hit.uv);
#endif
}

bool isAtPassage(Path path, Exit exit) {
  const int kPassages = MIRRORS * kGroundIsMirror + PORTALS * kGroundIsPortal;
  return has(exit.beyond, kPassages) && !exit.meetsPlane && path.bouncesLeft > 0;
}

// Goes on through a mirror or a portal if it `may`, and returns whether it did.
bool pass(inout Path path, Leg leg, bool may) {
  Exit exit = leg.exit;
  bool isPortal = PORTALS == 1 && (MIRRORS == 0 || has(exit.beyond, kGroundIsPortal));
  Hit hit = tallWallHit(inMap(path.fold, path.ray), inMap(path.fold, leg.dda), leg.here, exit);
  vec4 texel = isPortal ? vec4(1.0, 1.0, 1.0, 0.0) : mirrorTexel(hit);
  vec4 portal = isPortal ? portalOf(typeOf(exit.beyond)) : vec4(0.0);
  bool passes = may && isAtPassage(path, exit) && !isOpaque(texel);
  if (passes) {
    path.fold = isPortal ? throughPortal(path.fold, leg.dda, portal) : mirrored(path.fold, leg.dda);
    path.ray.origin.z += portal.w;
    path.dda = advanced(leg.dda);
    bounce(path, exit.toSide, texel.rgb);
    path.turns++;
  }
  return passes;
}

bool mayMeetPanel(Path path) {
  return PANELS == 1 && (tilePanels >> path.turns & 1) != 0;
}

// The last leg of the path, or the first after `searchedTurns` that may have a panel on it. The
// last turn of each loop changes nothing, since Mesa 22 goes on working out the values of a pixel
// that has left.
Leg nextLeg(inout Path path, int searchedTurns) {
  Leg leg;
  bool passes;
  do {
    leg = walk(path);
    passes = MIRRORS + PORTALS > 0 &&
             pass(path, leg, !mayMeetPanel(path) || path.turns == searchedTurns);
    if (passes) path.steps += leg.steps;
  } while (passes);
  return leg;
}

// The next surface that has a colour of its own.
Hit nextSolid(inout Path path) {
  int searchedTurns = -1;
#if PANELS
  Leg leg;
  Hit panel;
  bool goesOn;
  do {
    leg = nextLeg(path, searchedTurns);
    float end = min(leg.exit.toSide, distanceToPlane(path.ray, heightsOf(leg.here)));
    end = mayMeetPanel(path) ? max(end, leg.start) : 0.0;
    Dda toPanel = path.dda;
    skipTo(toPanel, path.ray, min(tileLimits.z, end));
    toPanel = inMap(path.fold, toPanel);
    vec4 texel;
    panel = nearestPanel(inMap(path.fold, path.ray), toPanel, leg.dda.stepsLeft, path.after, end,
                         texel);
    bool throughGlass = GLASS == 1 && !isOpaque(texel) && path.bouncesLeft > 0;
    bool toPassage = panel.distance == kFar && isAtPassage(path, leg.exit) && mayMeetPanel(path) &&
                     path.turns != searchedTurns;
    goesOn = throughGlass || toPassage;
    if (throughGlass) bounce(path, panel.distance, texel.rgb);
    if (toPassage) {
      searchedTurns = path.turns;
      path.dda = leg.dda;
    }
  } while (goesOn);
#else
  Leg leg = nextLeg(path, searchedTurns);
#endif
  path.dda = leg.dda;
  path.steps += leg.steps;
  Dda dda = inMap(path.fold, leg.dda);
  Hit hit = hitAt(inMap(path.fold, path.ray), dda, leg.here, leg.exit);
  hit.room = dda.cell;
#if PANELS
  if (panel.distance < kFar) hit = panel;
  leg.here = groundAt(hit.room);
#endif
  hit.heights = heightsOf(leg.here);
  hit.steps = path.steps;
  return hit;
}

// Like a sine, from -1 to 1, with a period of 1.
float wave(float x) {
  float past = fract(x) - 0.5;
  return 8.0 * past * (1.0 - 2.0 * abs(past));
}

// Ripples change only a reflection's slope, so that it walks on along the same line.
void mirrorInFloor(inout Ray ray, Hit hit, float ripple) {
  float waves = wave(dot(hit.uv, vec2(3.0, 2.0)) + 2.0 * frame.wavePhase) +
                wave(dot(hit.uv, vec2(-2.0, 5.0)) - 3.0 * frame.wavePhase);
  float swell = 0.5 * kMostRipple * ripple / (1.0 + 0.02 * hit.distance * hit.distance);
  float stretch = RIPPLES == 1 ? 1.0 + swell * waves : 1.0;
  ray.origin.z = hit.heights.x + (hit.heights.x - ray.origin.z) * stretch;
  ray.direction.z *= -stretch;
  ray.up.z = -ray.up.z;
}

Path beginPath(Ray ray, int bounces) {
  return Path(ray, beginDda(ray, kFar, frame.walkScale), kUnfolded, 0.0, vec3(1.0), bounces, 0, 0);
}

// The colour along a ray, and the last surface that gives any of it.
vec3 follow(Ray ray, inout Hit last, inout ivec4 record) {
  Path path = beginPath(ray, kMostBounces);
  vec3 colour = vec3(0.0);
  bool mayReflect = FULL_LOOK == 1 && POLISH == 1;
  float polish;
  do {
    Hit hit = nextSolid(path);
    polish = mayReflect ? finishOf(hit.surface).polish : 0.0;
    colour += path.tint * (1.0 - polish) * shade(inMap(path.fold, path.ray), hit);
    if (polish > 0.0) {
      path.tint *= polish;
      path.after = hit.distance * (1.0 + 1e-5);
      path.turns++;
      mirrorInFloor(path.ray, hit, finishOf(hit.surface).ripple);
      mayReflect = false;
    } else {
      last = hit;
      // Made here, as Zink on Mesa 26's software Vulkan crashes if it is made after the loop.
      if (RECORD_HITS == 1) record = recordOf(hit);
    }
  } while (FULL_LOOK == 1 && POLISH == 1 && polish > 0.0);
  return colour;
}
