#include "verify/reference/shadow.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <complex>

#include "verify/reference/dda.hpp"
#include "verify/reference/images.hpp"
#include "verify/reference/panels.hpp"

namespace cub::reference {
namespace {

/// What is left of a light along a ray.
struct Passed {
  glm::dvec3 share{1};
  bool isPatterned =
      false;  ///< It crossed a grate or glass, so the rays near it may fare otherwise.
};

void passPanel(const Level& level, const Ray& ray, glm::ivec2 cell, const Panel& panel,
               Approach limit, Passed& passed, Ties& ties, Lean lean) {
  const std::optional<Hit> hit =
      panel.isBillboard() ? std::nullopt : panelHit(ray, cell, panel, ties);
  if (!hit || !ties.less(1e-3, hit->distance, hit->distanceError) ||
      !ties.less(hit->distance, limit.distance,
                 hit->distanceError + errorOf(ray, {hit->distance, limit.speed})))
    return;
  // A little larger than it is, so that no light slips between it and a wall.
  for (const int axis : {0, 1}) {
    if (!ties.less(std::abs(hit->uv[axis] - 0.5), 0.5 + 1.0 / 1024, hit->uvError[axis])) return;
  }
  const Image& image = level.images[level.imageOf(panel.material, 0)];
  passed.isPatterned = passed.isPatterned || !level.silhouetteOf(panel, 0).isSolid;
  if (isOpaqueTexel(image, *hit, ties)) {
    passed.share = {};
  } else if (panel.isGlass) {
    const glm::dvec3 tint = nearestColour(image, *hit, lean);
    passed.share *= tint * tint;
  }
  ties.pass(cell, kFacePanel + static_cast<int>(passed.share.r * 1e6));
}

Passed walkToLight(const Level& level, const Scene& scene, const Ray& ray, glm::ivec2 cell,
                   bool sun, Ties& ties, Lean lean) {
  // Just short, as a light may lie on a wall or a leaf.
  const Approach end{sun ? 1e4 : 0.999, glm::length(ray.direction)};
  Passed passed;
  for (const CellType* here = &scene.typeAt(level, cell); !here->isBlock();) {
    const Crossing crossing = leave(ray, cell, ties);
    const Approach side = approachOf(ray, crossing);
    const bool ends = ties.decide(end.distance <= side.distance, isTie(ray, end, side));
    const Approach leaves = ends ? end : side;
    const double z = ray.at(leaves.distance).z;
    const double error = errorOf(ray, leaves, ray.direction.z);
    if (ray.direction.z < 0 && ties.less(z, here->floor, error)) break;
    const bool escapes = ray.direction.z > 0 && ties.less(here->ceiling, z, error);
    if (escapes && !(sun && here->hasSky)) break;
    scene.forPanels(level, cell, [&](const Panel& panel) {
      passPanel(level, ray, cell, panel, leaves, passed, ties, lean);
    });
    if (ends || escapes || passed.share == glm::dvec3(0)) return passed;

    const CellType& beyond = scene.typeAt(level, cell = crossing.next);
    if ((beyond.floor > here->floor && ties.less(z, beyond.floor, error)) ||
        (beyond.ceiling < here->ceiling && ties.less(beyond.ceiling, z, error)))
      break;
    here = &beyond;
  }
  return {{}, passed.isPatterned};
}

/// A ray from beside the spot, which may be a little outside its room, to beside the light's
/// middle.
Passed passTo(const Level& level, const Scene& scene, const Spot& spot, const Source& light,
              glm::dvec3 offset, Ties& ties, Lean lean) {
  glm::dvec3 origin = spot.point + spot.across * offset.x + spot.down * offset.y;
  const CellType& room = scene.typeAt(level, spot.room);
  origin.z = std::clamp(origin.z, room.floor, room.ceiling);
  // Past a side of its cell it goes into the next, or if that is solid, back.
  glm::ivec2 cell = spot.room;
  for (const int axis : {0, 1}) {
    const int way = int{origin[axis] > cell[axis] + 1} - int{origin[axis] < cell[axis]};
    if (way == 0) continue;
    glm::ivec2 next = cell;
    next[axis] += way;
    const CellType& beyond = scene.typeAt(level, next);
    if (beyond.isBlock() ||
        (beyond.floor > room.floor && ties.less(origin.z, beyond.floor, spot.error)) ||
        (beyond.ceiling < room.ceiling && ties.less(beyond.ceiling, origin.z, spot.error))) {
      origin[axis] = cell[axis] + 0.5 + way * (0.5 - kOffWall);
    } else {
      cell = next;
    }
  }
  glm::dvec3 toLight =
      light.wayFrom(origin) + light.radius * glm::dvec3(offset.y, offset.x, offset.z);
  // The sun keeps to its quarter of the sky.
  for (const int axis : {0, 1}) {
    if (light.isSun() && toLight[axis] * light.place[axis] <= 0) toLight[axis] = 0;
  }
  // The walk cuts the direction to whole steps of kUlp.
  const double directionError =
      kDirectionError * glm::length(toLight) + kUlp + (light.isSun() ? 0 : spot.error);
  return walkToLight(level, scene, {origin, toLight, {}, {}, spot.error, directionError}, cell,
                     light.isSun(), ties, lean);
}

}  // namespace

glm::dvec3 sharePassed(const Level& level, const Scene& scene, const Spot& spot,
                       const Source& light, Lean lean) {
  // What any of the rays so far may have met.
  bool someLit = false;
  bool someShaded = false;
  bool somePatterned = false;
  bool someInDoubt = false;
  const auto shareAlong = [&](glm::dvec3 offset) {
    int outcomes = 0;
    return overTies(lean, [&](Ties& ties) {
      const Passed passed = passTo(level, scene, spot, light, offset, ties, lean);
      (passed.share.r == 0 ? someShaded : someLit) = true;
      somePatterned = somePatterned || passed.isPatterned;
      someInDoubt = someInDoubt || ++outcomes > 1;
      return passed.share;
    });
  };
  if (spot.across == glm::dvec3(0)) return shareAlong({});

  std::complex<double> offset(kFirstRayX, kFirstRayY);
  double height = kFirstRayZ;
  glm::dvec3 sum(0);
  std::optional<glm::dvec3> ofFirstRing;
  for (int rays = 4; rays <= kShadowRays; rays += 4) {
    for (int turn = 0; turn < 4; ++turn, offset *= std::complex<double>(0, 1), height = -height)
      sum += shareAlong({offset.real(), offset.imag(), height});
    if (rays == 4 && !somePatterned && someLit != someShaded) return sum / 4.0;
    if (rays == 4 && someInDoubt) ofFirstRing = sum / 4.0;  // The GPU may have stopped here.
    offset *= std::complex<double>(kNextRingX, kNextRingY);
    height *= kNextRingZ;
  }
  const glm::dvec3 ofAll = sum / double{kShadowRays};
  return furthest(lean, ofAll, ofFirstRing.value_or(ofAll));
}

}  // namespace cub::reference
