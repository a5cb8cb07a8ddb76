#include "verify/reference/luxels.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>

#include "verify/reference/lattice.hpp"
#include "verify/reference/shadow.hpp"
#include "world/level/cell_walk.hpp"

namespace cub::reference {
namespace {

constexpr double kSteps = kPageSide - 1;
constexpr double kSliceSteps = kSliceSide - 1;

/// What one light adds to a luxel's slopes. Where the surface tilts away from it, it leans
/// `against`.
glm::dvec4 slopesOf(const Spot& spot, glm::dvec3 toLight, glm::dvec3 leaned, glm::dvec3 against) {
  const auto along = [&](glm::dvec3 way) {
    const double tilt = glm::dot(glm::normalize(way), glm::normalize(toLight));
    return halvesOf(tilt > 0 ? leaned : against) * tilt *
           std::min(8 * facing(spot.normal, toLight), 1.0);
  };
  const glm::dvec2 across = along(spot.across);
  const glm::dvec2 down = along(spot.down);
  return {across.x, down.x, across.y, down.y};
}

/// Luxels on the two sides of a leaf would blend with each other, so the nearest are left dark.
bool isBesideLeaf(const Spot& spot, const Panel& leaf) {
  const glm::dvec2 fromMiddle = glm::dvec2(spot.point) - centreOf(spot.room);
  return std::abs(cross2(fromMiddle, leaf.along)) <
             0.9 * std::abs(cross2(spot.across + spot.down, leaf.along)) &&
         glm::dot(fromMiddle, leaf.along) > leaf.slid() - 0.501;
}

}  // namespace

Luxels::Surroundings Luxels::surroundingsOf(const Lighting& lighting, glm::ivec2 room) const {
  const glm::dvec2 middle = centreOf(room);
  Surroundings around{{}, castersBetween(level_, view_.scene, middle, middle)};
  std::vector<Source> lights = lightsNear(lighting, room, view_.time);
  lights.append_range(view_.scene.lights());
  for (const Source& light : lights) {
    if (!light.isSun() && glm::distance(glm::dvec2(light.place), middle) > light.range + 1)
      continue;
    Shaded& shaded = around.lights.emplace_back(light);
    const glm::dvec2 way =
        light.wayFrom({middle, 0}) * (light.isSun() ? kLongestShadow + 1.0 : 1.0);
    for (const Caster& caster : castersBetween(level_, view_.scene, middle - glm::sign(way),
                                               middle + way + glm::sign(way))) {
      if (const auto stance = stanceOf(level_, *caster.panel, caster.centre, light, view_.time))
        shaded.casters.emplace_back(caster, *stance);
    }
  }
  return around;
}

Spot Luxels::spotOf(const Page& page, Spot spot, glm::ivec3 luxel) const {
  const CellType& room = view_.scene.typeAt(level_, spot.room);
  const glm::dvec3 steps = luxel;
  spot.point =
      glm::clamp(page.corner + page.across * steps.x + page.down * steps.y + page.up * steps.z,
                 {spot.room, room.floor}, {spot.room + 1, room.ceiling});
  spot.error = errorIn(room);
  spot.across = page.across;
  spot.down = page.down;
  return spot;
}

glm::dvec3 Luxels::gatheredAt(const Lighting& lighting, const Page& page, Traced& traced,
                              const Spot& spot, glm::ivec3 luxel, Lean lean) const {
  const int stride = spot.isInAir() ? 1 : (kPageSide - 1) / (kGatherSide - 1);
  glm::dvec3 place(glm::dvec2(luxel) / static_cast<double>(stride), 0);
  // Light is not blended from one side of a leaf to the other.
  view_.scene.forPanels(level_, spot.room, [&](const Panel& panel) {
    for (const int axis : {0, 1}) {
      if (panel.isLeaf && cross2(axis == 0 ? page.across : page.down, panel.along) != 0)
        place[axis] = place[axis] > 1.5 ? std::max(place[axis], 2.0) : std::min(place[axis], 1.0);
    }
  });
  const auto sampleAt = [&](glm::ivec3 point) {
    std::optional<glm::dvec3>& known = traced.gathered.at(point.y * kGatherSide + point.x);
    if (!known) known = indirect_.gatheredAt(lighting, spotOf(page, spot, point * stride), lean);
    return *known;
  };
  return blendOf<glm::dvec3>(sampleAt, place, {}, {kGatherSide - 1, kGatherSide - 1, 0}, lean);
}

Luxel Luxels::trace(const Lighting& lighting, const Spot& spot, glm::dvec3 gathered,
                    Lean lean) const {
  const Surroundings& around = surroundings_.of(
      {spot.room.x, spot.room.y}, [&] { return surroundingsOf(lighting, spot.room); });
  Luxel luxel(0);
  luxel[0] = {gathered, openness(level_, view_, spot)};
  for (const auto& [light, casters] : around.lights) {
    const glm::dvec3 toLight = light.wayFrom(spot.point);
    const double square = facing(spot.normal, toLight);
    const double strength = falloff(toLight, light.range);
    if (square == 0 || strength == 0) continue;
    const auto arriving = [&](Lean way) {
      glm::dvec3 share = sharePassed(level_, view_.scene, spot, light, way);
      share = glm::max(inHalfFloats(way, share, 1), 0.0);
      for (const auto& [caster, stance] : casters)
        share *= spot.isInAir() ? 1 : shareMissing(level_, caster, stance, light, spot.point, way);
      return glm::dvec4(share * strength * light.colour, 0);
    };
    const glm::dvec4 leaned = arriving(lean);
    luxel[0] += leaned * square;
    if (spot.isInAir() || !level_.hasRelief()) continue;
    luxel[1] +=
        slopesOf(spot, toLight, leaned, lean == Lean::None ? leaned : arriving(opposite(lean)));
  }
  view_.scene.forPanels(level_, spot.room, [&](const Panel& panel) {
    if (panel.isLeaf && isBesideLeaf(spot, panel)) luxel = {{0, 0, 0, luxel[0].a}, glm::dvec4(0)};
  });
  for (const Caster& caster : around.nearby)
    luxel[0].a *= spot.isInAir() ? 1 : opennessBy(caster, spot.point);
  // It is rounded when stored, and again when filtered.
  return {glm::max(inHalfFloats(lean, luxel[0], 2), 0.0), inHalfFloats(lean, luxel[1], 2)};
}

Luxel Luxels::tracedAt(const Lighting& lighting, const Spot& spot, Lean lean) const {
  const auto& lights = farLights_.of({spot.room.x, spot.room.y},
                                     [&] { return lightsNear(lighting, spot.room, view_.time); });
  const glm::dvec3 light = directLight(level_, view_.scene, lights, spot, lean);
  const CellType& room = view_.scene.typeAt(level_, spot.room);
  const glm::dvec3 bounced =
      glm::mix(level_.radiosityOf(room, kFaceFloor).under(light),
               level_.radiosityOf(room, kFaceCeiling).under(light), 0.5 + 0.5 * spot.normal.z);
  return {{light + bounced, openness(level_, view_, spot)}, glm::dvec4(0)};
}

Luxel Luxels::at(const Lighting& lighting, const Hit& hit, const Spot& spot, Lean lean) const {
  const CellType& room = view_.scene.typeAt(level_, spot.room);
  const glm::dvec3 corner(spot.room, room.floor);
  const glm::dvec3 within = spot.point - corner;
  Page page{};
  glm::dvec3 place(hit.uv * kSteps, 0);
  glm::dvec3 last(kSteps, kSteps, 0);
  glm::dvec3 error(hit.uvError * kSteps, 0);
  const Panel* panel = nullptr;
  int facet = spot.isInAir() ? kFacePanel : hit.face;
  if (spot.isInAir()) {
    const double height = room.ceiling - room.floor;
    page = {corner, {1 / kSliceSteps, 0, 0}, {0, 1 / kSliceSteps, 0}, {0, 0, height / kSteps}};
    last = {kSliceSteps, kSliceSteps, kSteps};
    place = within * last / glm::dvec3(1, 1, height);
    error = spot.error * last / glm::dvec3(1, 1, height);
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

  Traced& traced = *pages_.of({spot.room.x, spot.room.y, facet, panel, page.corner.z, lean},
                              [] { return std::make_unique<Traced>(); });
  const std::scoped_lock lock(traced.mutex);
  const auto luxelAt = [&](glm::ivec3 luxel) {
    const auto [known, isNew] =
        traced.luxels.try_emplace((luxel.z * kPageSide + luxel.y) * kPageSide + luxel.x);
    if (isNew)
      known->second = trace(lighting, spotOf(page, spot, luxel),
                            gatheredAt(lighting, page, traced, spot, luxel, lean), lean);
    return known->second;
  };
  return blendOf<Luxel>(luxelAt, place, error, last, lean);
}

}  // namespace cub::reference
