#include "verify/reference/radiosity.hpp"

#include <glm/geometric.hpp>

#include <numbers>

#include "verify/reference/dda.hpp"

namespace cub::reference {
namespace {

/// The share of a surface's light that comes from below a slope, less a constant. The slope is
/// given as its sine. On a wall this is within 0.3% of the integral of the cosine squared.
double shareBelow(double sine, glm::dvec3 normal) {
  const double square = sine * sine;
  if (normal.z != 0) return sine * normal.z > 0 ? normal.z * square : 0;
  return sine * (normal == glm::dvec3(0) ? 0.5 : 0.6366 - square * (0.095 + square * 0.0416));
}

double distanceToLeaf(const Ray& ray, glm::ivec2 cell, const Panel& leaf, Ties& ties) {
  const glm::dvec2 toCentre = glm::dvec2(cell) + leaf.centre - glm::dvec2(ray.origin);
  const double closing = cross2(ray.direction, leaf.along);
  const double distance = cross2(toCentre, leaf.along) / closing;
  const double across = cross2(toCentre, ray.direction) / closing;
  const double error = errorOf(ray, {distance, std::abs(closing)}, 1);
  constexpr double kHalfWidth = 0.5 + 1.0 / 1024;
  const bool meets = ties.less(0, distance, error) &&
                     ties.less(std::abs(across), kHalfWidth, error) &&
                     ties.less(leaf.slid() + across, kHalfWidth, error);
  return meets ? distance : kNever;
}

/// One of the four places at which a face's light is taken. A side's are on its step, on its
/// lintel, or on both.
Spot sampleOf(glm::ivec2 room, const CellType& here, const CellType& beyond, int face,
              glm::dvec2 offset) {
  if (face >= kFaceFloor) {
    const bool isFloor = face == kFaceFloor;
    return {room,
            {centreOf(room) + offset, isFloor ? here.floor : here.ceiling},
            {0, 0, isFloor ? 1 : -1},
            errorIn(here)};
  }
  const double stepTop =
      beyond.isBlock() ? here.ceiling : std::clamp(beyond.floor, here.floor, here.ceiling);
  const double lintelFoot =
      beyond.isBlock() ? here.floor : std::clamp(beyond.ceiling, here.floor, here.ceiling);
  const bool isOnStep = offset.y < 0 ? stepTop > here.floor : lintelFoot == here.ceiling;
  const glm::dvec2 way = kNeighbours[face];
  return {room,
          {centreOf(room) + 0.5 * way + glm::abs(glm::dvec2(way.y, way.x)) * offset.x,
           isOnStep ? glm::mix(here.floor, stepTop, 0.3) : glm::mix(here.ceiling, lintelFoot, 0.3)},
          {-way, 0},
          errorIn(here)};
}

}  // namespace

IndirectLight::Patches IndirectLight::patchesOf(const Lighting& lighting, glm::ivec2 room,
                                                Lean lean) const {
  Patches patches;
  scene_.forPanels(level_, room, [&](const Panel& panel) {
    if (panel.isLeaf) patches.leaf = &panel;
  });
  // A doorway is lit from both sides, and would carry light round a shut leaf.
  const double open = patches.leaf == nullptr ? 1 : patches.leaf->slid();
  const std::vector<Source> lights = lightsNear(lighting, room, std::nullopt);
  const CellType& here = scene_.typeAt(level_, room);
  for (int face = 0; face < kFaceCount; ++face) {
    const CellType& beyond =
        face < kFaceFloor ? scene_.typeAt(level_, room + kNeighbours[face]) : here;
    if (face < kFaceFloor && !beyond.isBlock() && beyond.floor <= here.floor &&
        beyond.ceiling >= here.ceiling)
      continue;
    glm::dvec3 light(0);
    glm::dvec2 offset = 0.4 * glm::dvec2(kFirstRayX, kFirstRayY);
    for (int sample = 0; sample < 4; ++sample, offset = {-offset.y, offset.x})
      light +=
          directLight(level_, scene_, lights, sampleOf(room, here, beyond, face, offset), lean) /
          4.0;
    const glm::dvec3 given =
        glm::min(level_.radiosityOf(beyond, face).under(light), double{kBrightest});
    patches.faces[face] = inHalfFloats(lean, given * open, 1);
  }
  return patches;
}

/// The ray is level, and stands for an upright fan of them. From `low` to `high`, that has met
/// nothing yet.
glm::dvec3 IndirectLight::lightAlong(const Lighting& lighting, const Ray& ray, glm::dvec3 normal,
                                     Ties& ties, Lean lean) const {
  double low = shareBelow(-1, normal);
  double high = shareBelow(1, normal);
  glm::dvec3 light(0);
  glm::ivec2 cell = ray.cell;
  glm::dvec3 floors(0);  // Their means, by area.
  glm::dvec3 ceilings(0);
  for (double entered = 0; low < high;) {
    const Patches& patches =
        patches_.of({cell.x, cell.y, lean}, [&] { return patchesOf(lighting, cell, lean); });
    const Crossing crossing = leave(ray, cell, ties);
    const double toLeaf =
        patches.leaf == nullptr ? kNever : distanceToLeaf(ray, cell, *patches.leaf, ties);
    const double distance = std::min({crossing.distance, toLeaf, double{kGatherReach}});
    const auto shareAt = [&](double height, double least, double most) {
      const double rise = height - ray.origin.z;
      return std::clamp(shareBelow(rise / std::sqrt(rise * rise + distance * distance), normal),
                        least, most);
    };
    // No bearing meets a side at less than an eighth of its speed, and a height
    // that is not the ray's own is well off it.
    const double error = 16 * ray.errorAt(distance) / std::max(distance, double{kGatherOffOwn});
    const auto take = [&](int face, double share) {
      light += patches.faces[face] * leaning(lean, share, error);
    };
    const CellType& here = scene_.typeAt(level_, cell);
    const double floor = shareAt(here.floor, low, high);
    const double ceiling = shareAt(here.ceiling, low, high);
    take(kFaceFloor, floor - low);
    take(kFaceCeiling, high - ceiling);
    const double area = leaning(
        lean, (distance * distance - entered * entered) / (kGatherReach * kGatherReach), error);
    floors += patches.faces[kFaceFloor] * area;
    ceilings += patches.faces[kFaceCeiling] * area;
    entered = distance;
    if (!ties.less(std::min(crossing.distance, toLeaf), kGatherReach, error * distance)) {
      // Further off, they are taken to go on to the horizon.
      const double horizon = std::clamp(0.0, floor, ceiling);
      return light + floors * leaning(lean, horizon - floor, error) +
             ceilings * leaning(lean, ceiling - horizon, error);
    }
    if (toLeaf != kNever) break;

    const CellType& beyond = scene_.typeAt(level_, cell = crossing.next);
    low = beyond.isBlock() ? ceiling : shareAt(beyond.floor, floor, ceiling);
    high = shareAt(beyond.ceiling, low, ceiling);
    take(crossing.side, (low - floor) + (ceiling - high));
  }
  return light;
}

glm::dvec3 IndirectLight::gatheredAt(const Lighting& lighting, Spot spot, Lean lean) const {
  const CellType& room = scene_.typeAt(level_, spot.room);
  if (spot.isInAir()) spot.point.z = std::min((room.floor + room.ceiling) / 2, room.floor + 0.5);
  // Right beside a patch, a point would see nothing else, and the patch's edges would show.
  const auto insetOf = [&](int side) -> double {
    const bool isOwn = glm::dot(glm::dvec2(spot.normal), glm::dvec2(kNeighbours[side])) < -0.5;
    return (level_.wallsAround(spot.room) >> side & 1) != 0 && !isOwn ? kGatherOffOther
                                                                      : kGatherOffSide;
  };
  const double inset = spot.normal.z != 0
                           ? kGatherOffOwn
                           : std::min(double{kGatherOffOther}, (room.ceiling - room.floor) / 2);
  const glm::dvec3 corner(spot.room, 0);
  const glm::dvec3 origin = glm::clamp(
      spot.point + double{kGatherOffOwn} * spot.normal,
      corner + glm::dvec3(insetOf(kFaceWest), insetOf(kFaceNorth), room.floor + inset),
      corner + glm::dvec3(1 - insetOf(kFaceEast), 1 - insetOf(kFaceSouth), room.ceiling - inset));
  const bool isUpright = !spot.isInAir() && spot.normal.z == 0;
  glm::dvec4 sum(0);
  for (int bearing = 0; bearing < kBearings; ++bearing) {
    const double angle = 2 * std::numbers::pi * (bearing + 0.5) / kBearings;
    const Ray ray{
        origin,   {std::cos(angle), std::sin(angle), 0}, {}, {}, spot.error, 2 * kDirectionError,
        spot.room};
    const double weight = isUpright ? glm::dot(spot.normal, ray.direction) : 1;
    if (weight <= 0) continue;
    sum += weight * glm::dvec4(overTies(lean,
                                        [&](Ties& ties) {
                                          return lightAlong(lighting, ray, spot.normal, ties, lean);
                                        }),
                               1);
  }
  return inHalfFloats(lean, glm::dvec3(sum) / sum.w, 2);
}

}  // namespace cub::reference
