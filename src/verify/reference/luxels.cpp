#include "verify/reference/luxels.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>

namespace cub::reference {
namespace {

constexpr double kSteps = kPageSide - 1;
constexpr double kSliceSteps = kSliceSide - 1;
/// In luxels: the shader rounds its place to a 256th, and a filter's weights have 8 bits.
constexpr double kLuxelPlaceError = 1.5 / 256;
/// The GPU keeps light in half floats. Storing one may cost this share of it, or all that is below
/// the least normal one.
constexpr double kHalfError = 0x1p-10;
constexpr double kLeastHalf = 0x1p-14;

/// Calls `visit` with each whole point from `first` to `last`.
template <typename Visit>
void forEachLuxel(glm::ivec3 first, glm::ivec3 last, Visit visit) {
  for (int z = first.z; z <= last.z; ++z) {
    for (int y = first.y; y <= last.y; ++y) {
      for (int x = first.x; x <= last.x; ++x) visit(glm::ivec3(x, y, z));
    }
  }
}

}  // namespace

glm::dvec4 Luxels::trace(const Lighting& lighting, const Page& page, Spot spot, glm::ivec3 luxel,
                         Lean lean) const {
  const CellType& room = view_.scene.typeAt(level_, spot.room);
  const glm::dvec3 steps = luxel;
  spot.point =
      glm::clamp(page.corner + page.across * steps.x + page.down * steps.y + page.up * steps.z,
                 {spot.room, room.floor}, {spot.room + 1, room.ceiling});
  spot.error = 2 * kOriginError * std::max({1.0, std::abs(room.floor), std::abs(room.ceiling)});
  spot.across = page.across;
  spot.down = page.down;
  const glm::dvec4 exact(directLight(level_, view_, lighting, spot, lean),
                         openness(level_, view_, spot));
  if (lean == Lean::None) return exact;

  // It is stored when baked and as the lights that change are added, and is rounded when filtered.
  double roundings = 3;
  double brightness = 1;
  for (const Light& light : lighting.lights) {
    if (light.isSteady() ||
        glm::distance(glm::dvec2(light.place), centreOf(spot.room)) > light.range + light.orbit + 1)
      continue;
    roundings += 0.25;
    brightness += std::max({light.colour.r, light.colour.g, light.colour.b});
  }
  return glm::max(exact + static_cast<double>(lean) *
                              (exact * roundings * kHalfError + brightness * kLeastHalf),
                  0.0);
}

glm::dvec4 Luxels::at(const Lighting& lighting, const Hit& hit, const Spot& spot, Lean lean) const {
  const CellType& room = view_.scene.typeAt(level_, spot.room);
  const glm::dvec3 corner(spot.room, room.floor);
  const glm::dvec3 within = spot.point - corner;
  Page page{};
  glm::dvec3 place(hit.uv * kSteps, 0);
  glm::dvec3 last(kSteps, kSteps, 0);
  glm::dvec3 error(hit.uvError * kSteps + kLuxelPlaceError, 0);
  const Panel* panel = nullptr;
  int facet = hit.face;
  if (spot.normal == glm::dvec3(0)) {
    const double height = room.ceiling - room.floor;
    page = {corner, {1 / kSliceSteps, 0, 0}, {0, 1 / kSliceSteps, 0}, {0, 0, height / kSteps}};
    last = {kSliceSteps, kSliceSteps, kSteps};
    place = within * last / glm::dvec3(1, 1, height);
    error = spot.error * last / glm::dvec3(1, 1, height) + kLuxelPlaceError;
  } else if (spot.normal.z != 0) {
    const bool isFloor = spot.normal.z > 0;
    page = {isFloor ? corner : glm::dvec3(corner.x, corner.y + 1, room.ceiling),
            {1 / kSteps, 0, 0},
            {0, spot.normal.z / kSteps, 0}};
    place = glm::dvec3(within.x, isFloor ? within.y : 1 - within.y, 0) * kSteps;
  } else {
    // A wall has a page for each storey, and a flat panel one for each side.
    panel = hit.panel;
    const glm::dvec2 across = glm::dvec2(spot.normal.y, -spot.normal.x) * hit.extent.x;
    const glm::dvec2 centre =
        panel != nullptr ? panel->centre : 0.5 - 0.5 * glm::dvec2(spot.normal);
    const double top = panel != nullptr ? panel->top : std::round(spot.point.z + hit.uv.y);
    page = {{glm::dvec2(corner) + centre - across / 2.0, top},
            {across / kSteps, 0},
            {0, 0, -hit.extent.y / kSteps}};
    if (panel != nullptr) facet = glm::dot(across, panel->along) > 0 ? 0 : 1;
  }

  Traced& traced = [&]() -> Traced& {
    const std::scoped_lock lock(mutex_);
    return pages_[{spot.room.x, spot.room.y, facet, panel, page.corner.z, lean}];
  }();
  const std::scoped_lock lock(traced.mutex);
  const auto blendAt = [&](glm::dvec3 at) {
    glm::dvec4 sum(0);
    forEachLuxel(glm::floor(at), glm::ceil(at), [&](glm::ivec3 luxel) {
      const auto [known, isNew] =
          traced.luxels.try_emplace((luxel.z * kPageSide + luxel.y) * kPageSide + luxel.x);
      if (isNew) known->second = trace(lighting, page, spot, luxel, lean);
      const glm::dvec3 weights = 1.0 - glm::abs(at - glm::dvec3(luxel));
      sum += known->second * weights.x * weights.y * weights.z;
    });
    return sum;
  };
  const auto held = [&](glm::dvec3 at) { return glm::clamp(at, glm::dvec3(0), last); };
  glm::dvec4 light = blendAt(held(place));
  if (lean == Lean::None) return light;
  // A blend is at its furthest on a luxel, or as near as it can get to one.
  const glm::dvec3 low = held(place - error);
  const glm::dvec3 high = held(place + error);
  forEachLuxel(glm::floor(low), glm::ceil(high), [&](glm::ivec3 luxel) {
    light = furthest(lean, light, blendAt(glm::clamp(glm::dvec3(luxel), low, high)));
  });
  return light;
}

}  // namespace cub::reference
