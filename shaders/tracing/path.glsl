// Follows a ray through glass, mirrors and portals, and off one polished floor.
// Its twin is src/verify/reference/path.cpp.

#include "../common/tile.glsl"
#include "../shading/shade.glsl"
#include "bounce.glsl"

struct Path {
  Ray ray;
  Dda dda;
  Ground here;
  float after;
  vec3 tint;  // What is left of the light from further on.
  int bouncesLeft;
  int turns;
};

void skipWhatIsClear(inout Path path) {
  vec4 starts = tileStarts;
  float start = path.turns < 2 ? (path.turns == 0 ? starts.x : starts.y)
                               : (path.turns == 2 ? starts.z : starts.w);
  start = min(start, distanceToPlane(path.ray, tileLimits.x, tileLimits.y));
  skipTo(path.dda, path.ray, max(start, 0.0));
  settle(path.dda);
}

void bounce(inout Path path, float distance, vec3 tint) {
  path.tint *= toLinear(tint);
  path.after = distance * (1.0 + 1e-5);
  path.bouncesLeft--;
}

// Mirrors are opaque where their images are, and tinted by them elsewhere.
vec4 mirrorTexel(Hit hit) {
#if ONE_MIRROR
  vec4 inside = (hit.uv.xyxy - frame.mirrorWindow) * vec4(1.0, 1.0, -1.0, -1.0);
  return vec4(frame.mirrorTint, min(min(inside.x, inside.y), min(inside.z, inside.w)) < 0.0);
#else
  return nearestColour(imageOf(hit.surface), hit.uv);
#endif
}

bool isAtPassage(Path path, Exit exit) {
  const int kPassages = MIRRORS * kGroundIsMirror + PORTALS * kGroundIsPortal;
  return has(exit.beyond, kPassages) && !exit.meetsPlane && path.bouncesLeft > 0;
}

// Goes on through a mirror or a portal, and returns whether it could.
bool pass(inout Path path, Exit exit) {
  bool isPortal = PORTALS == 1 && (MIRRORS == 0 || has(exit.beyond, kGroundIsPortal));
  vec4 texel = isPortal ? vec4(1.0, 1.0, 1.0, 0.0)
                        : mirrorTexel(tallWallHit(path.ray, path.dda, path.here, exit));
  bool passes = isAtPassage(path, exit) && !isOpaque(texel);
  if (passes && isPortal) throughPortal(path.ray, path.dda, portalOf(typeOf(exit.beyond)));
  if (passes && !isPortal) mirrorInWall(path.ray, path.dda);
  if (passes) {
    bounce(path, exit.toSide, texel.rgb);
    path.turns++;
  }
  return passes;
}

// Walks to where the ray ends, or to a room whose panels have not been searched. The last turn of
// each loop changes nothing, since Mesa 22 goes on working out the values of a pixel that has left.
Exit walk(inout Path path, inout bool searched) {
  Exit exit;
  bool passes;
  do {
    skipWhatIsClear(path);
    // A tile of sky is at one height, so its walk reads no cell until the last.
    path.here = Ground(tileLimits.x, tileLimits.y, 0);
    if (SKY_TILE == 0) path.here = groundAt(path.dda.cell);
    bool waits;
    do {
      exit = exitFrom(path.ray, path.dda, path.here);
      waits = PANELS == 1 && has(path.here, kGroundHasPanels) && !searched;
      if (!exit.ends && !waits) {
        advance(path.dda);
        path.here = exit.beyond;
      }
    } while (!exit.ends && !waits);
    if (SKY_TILE == 1) path.here = groundAt(path.dda.cell);
    passes = MIRRORS + PORTALS > 0 && !waits && pass(path, exit);
    searched = searched && !passes;
  } while (passes);
  return exit;
}

// The next surface that has a colour of its own.
Hit nextSolid(inout Path path) {
  bool searched = false;
#if PANELS
  Exit exit;
  Hit panel;
  bool goesOn;
  do {
    exit = walk(path, searched);
    vec4 texel;
    panel = nearestPanel(path.ray, path.dda.cell, cellAt(path.dda.cell).firstPanel, path.after,
                         min(exit.toSide, exit.toPlane), texel);
    bool misses = panel.distance == kFar;
    bool throughGlass = GLASS == 1 && !isOpaque(texel) && path.bouncesLeft > 0;
    bool toPassage =
        misses && isAtPassage(path, exit) && has(path.here, kGroundHasPanels) && !searched;
    goesOn = throughGlass || toPassage || (misses && !exit.ends);
    searched = toPassage;
    if (throughGlass) bounce(path, panel.distance, texel.rgb);
    if (misses && !exit.ends) advance(path.dda);
  } while (goesOn);
  Hit hit = hitAt(path.ray, path.dda, path.here, exit);
  if (panel.distance < kFar) hit = panel;
#else
  Exit exit = walk(path, searched);
  Hit hit = hitAt(path.ray, path.dda, path.here, exit);
#endif
  hit.room = path.dda.cell;
  hit.heights = vec2(path.here.floor, path.here.ceiling);
  return hit;
}

// The colour along a ray, and the last surface that gives any of it.
vec3 follow(Ray ray, inout Hit last, inout ivec4 record) {
  Path path = Path(ray, beginDda(ray, kFar, frame.walkScale), Ground(0.0, 0.0, 0), 0.0, vec3(1.0),
                   kMostBounces, 0);
  Path started = path;
  skipWhatIsClear(started);
  vec3 colour = vec3(0.0);
  bool mayReflect = FULL_LOOK == 1 && POLISH == 1;
  float polish;
  do {
    Hit hit = nextSolid(path);
    polish = mayReflect ? finishOf(hit.surface).polish : 0.0;
    colour += path.tint * (1.0 - polish) * shade(path.ray, hit);
    if (polish > 0.0) {
      path.tint *= polish;
      path.after = hit.distance * (1.0 + 1e-5);
      path.turns++;
      mirrorInFloor(path.ray, path.here.floor);
      mayReflect = false;
    } else {
      last = hit;
      // Made here, as Zink on Mesa 26's software Vulkan crashes if it is made after the loop.
      if (RECORD_HITS == 1) record = recordOf(hit);
    }
  } while (FULL_LOOK == 1 && POLISH == 1 && polish > 0.0);
  last.steps = started.dda.stepsLeft - path.dda.stepsLeft;
  return colour;
}
