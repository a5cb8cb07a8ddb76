#include "render/gpu/light_pages.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <ranges>
#include <utility>

namespace cub::gpu {
namespace {

constexpr int kLightsInLayer = 4;

glm::ivec2 cornerOfPage(int number) {
  return glm::ivec2(number % kPagesInRow, number / kPagesInRow) * kPageSide;
}

Quad quadOn(int page, const std::array<glm::vec4, 4>& facts) {
  return {cornerOfPage(page), cornerOfPage(page) + kPageSide, facts};
}

int layersFor(int changingLights) {
  return 1 + (changingLights + kLightsInLayer - 1) / kLightsInLayer;
}

/// Whether a line from some point of one cell to within `swing` of `to` may cross another.
bool mayCross(glm::ivec2 from, glm::dvec2 to, double swing, glm::ivec2 crossed) {
  constexpr double kCorners = 1.7;  // Of both cells, and a luxel's rays start a little outside.
  const glm::dvec2 way = to - centreOf(from);
  const glm::dvec2 offset = crossed - from;
  const double share =
      std::clamp(glm::dot(offset, way) / std::max(glm::dot(way, way), 1e-9), 0.0, 1.0);
  return glm::distance(offset, way * share) < kCorners + swing;
}

}  // namespace

LightPages::LightPages(const Level& level, const LightLists& lists)
    : level_(&level),
      lists_(&lists),
      highest_(std::ranges::max(level.palette | std::views::transform(&CellType::ceiling))) {}

void LightPages::clear() {
  rooms_.clear();
  pagesUsed_ = 0;
  emptyStore();
}

void LightPages::emptyStore() {
  storeUsed_ = 0;
  ++storeAge_;
}

LightPages::Fixtures LightPages::fixturesOf(const Scene::Change& change) const {
  const CellType& type = level_->palette[change.type];
  Fixtures fixtures{type.isBlock(), {type.floor, type.ceiling}};
  for (const std::vector<Panel>* panels : {&change.panels, &type.panels})
    std::ranges::remove_copy_if(*panels, std::back_inserter(fixtures.flatPanels),
                                &Panel::isBillboard);
  return fixtures;
}

void LightPages::follow(const Scene& scene) {
  const auto original = [&](glm::ivec2 cell) { return fixturesOf({level_->cells[cell]}); };
  CellMap<Fixtures> moved;
  for (const auto& [cell, change] : scene.changes()) {
    if (Fixtures now = fixturesOf(change); now != original(cell))
      moved.emplace(cell, std::move(now));
  }
  for (const auto& [cell, before] : moved_) {
    const auto after = moved.find(cell);
    noteChange(cell, before, after == moved.end() ? original(cell) : after->second);
  }
  for (const auto& [cell, after] : moved) {
    if (!moved_.contains(cell)) noteChange(cell, original(cell), after);
  }
  moved_ = std::move(moved);
}

void LightPages::noteChange(glm::ivec2 cell, const Fixtures& before, const Fixtures& after) {
  if (before == after) return;
  const auto forget = [&](glm::ivec2 at) {
    if (const auto room = rooms_.find(keyOf(at)); room != rooms_.end()) room->second.pages.clear();
  };
  forget(cell);
  const bool reshaped = before.isBlock != after.isBlock || before.heights != after.heights;
  if (reshaped) {
    for (const glm::ivec2 way : kNeighbours) forget(cell + way);
  }
  const auto hasLeaf = [](const Fixtures& fixtures) {
    return std::ranges::any_of(fixtures.flatPanels, &Panel::isLeaf);
  };
  if (!reshaped && !hasLeaf(before) && !hasLeaf(after)) return;
  for (Room& room : rooms_ | std::views::values) {
    if (!mayShade(cell, room)) continue;
    room.freshParts = 0;
    for (Page& page : room.pages) page.isBaked = false;
  }
}

bool LightPages::mayShade(glm::ivec2 cell, const Room& room) const {
  if (const auto& sun = level_->lighting->sun) {
    const double climb = (highest_ - level_->typeAt(room.cell).floor) / sun->towards.z;
    if (mayCross(room.cell, centreOf(room.cell) + glm::dvec2(sun->towards) * climb, 0, cell))
      return true;
  }
  return std::ranges::any_of(room.lights, [&](const LightLists::Entry& entry) {
    return !entry.unobstructed && mayCross(room.cell, entry.light->place, entry.light->orbit, cell);
  });
}

std::vector<glm::ivec2> LightPages::layOut(std::span<const SeenRoom> seen, const Scene& scene) {
  std::vector<glm::ivec2> laidOut;
  for (const auto& [cell, parts] : seen) {
    const auto [found, isNew] = rooms_.try_emplace(keyOf(cell));
    Room& room = found->second;
    if (isNew) {
      room = {cell, lists_->at(cell)};
      room.changing = static_cast<int>(std::ranges::count(
          room.lights, false, [](const auto& entry) { return entry.light->isSteady(); }));
    }
    if (!room.pages.empty()) continue;
    layOut(room, scene);
    laidOut.push_back(cell);
  }
  return laidOut;
}

void LightPages::layOut(Room& room, const Scene& scene) {
  const auto addFlat = [&](int part, glm::dvec3 corner, glm::dvec3 across, glm::dvec3 down) {
    constexpr double kSteps = kPageSide - 1;
    room.pages.push_back(
        {part, corner, across / kSteps, down / kSteps, glm::normalize(glm::cross(across, down))});
  };
  const auto addUpright = [&](int part, glm::dvec2 centre, glm::dvec2 across, double bottom,
                              double top) {
    addFlat(part, {centre - across / 2.0, top}, {across, 0}, {0, 0, bottom - top});
  };
  // The first panel's pages are the nearest to the floor's, so all these are added backward.
  scene.forPanels(*level_, room.cell, [&](const Panel& panel) {
    if (panel.isBillboard()) return;
    for (const double side : {-1, 1})
      addUpright(kSeesFlatPanels, panel.centre, panel.along * panel.width * side, panel.bottom,
                 panel.top);
  });
  std::ranges::reverse(room.pages);
  const int before = static_cast<int>(room.pages.size());

  const CellType& here = scene.typeAt(*level_, room.cell);
  addFlat(1 << kFaceFloor, {0, 0, here.floor}, {1, 0, 0}, {0, 1, 0});
  addFlat(1 << kFaceCeiling, {0, 1, here.ceiling}, {1, 0, 0}, {0, -1, 0});
  constexpr float kAirStep = 1.0F / (kSliceSide - 1);
  room.pages.push_back({kSeesBillboards, {0, 0, 0}, {kAirStep, 0, 0}, {0, kAirStep, 0}});

  std::vector<int> walls;
  room.word = 0;
  for (int side = 0; side < 4; ++side) {
    room.word |= static_cast<int>(walls.size()) << 2 * side;
    const CellType& beyond = scene.typeAt(*level_, room.cell + kNeighbours[side]);
    if (beyond.isBlock() || beyond.floor > here.floor || beyond.ceiling < here.ceiling)
      walls.push_back(side);
  }
  for (auto storey = static_cast<int>(std::floor(here.floor)); storey < here.ceiling; ++storey) {
    for (const int side : walls)
      addUpright(1 << side, 0.5 + 0.5 * glm::dvec2(kNeighbours[side]), kNeighbours[(side + 1) % 4],
                 storey, storey + 1);
  }

  if (std::ssize(room.pages) > room.capacity) {
    room.capacity = static_cast<int>(room.pages.size());
    room.start = std::exchange(pagesUsed_, pagesUsed_ + room.capacity);
  }
  room.word |= (std::max(static_cast<int>(walls.size()), 1) - 1) << kRoomSidesBit |
               (room.start + before) << kRoomPageBit;
  room.freshParts = 0;
}

std::uint32_t LightPages::wordOf(glm::ivec2 cell) const {
  const auto room = rooms_.find(keyOf(cell));
  return room == rooms_.end() ? 0 : room->second.word;
}

std::vector<PageJobs> LightPages::refresh(std::span<const SeenRoom> seen, double seconds,
                                          int storeSize) {
  colours_.clear();
  for (const Light& light : level_->lighting->lights)
    colours_.emplace_back(light.colourAt(seconds));
  std::vector<PageJobs> batches(1);
  for (const auto& [cell, parts] : seen) {
    Room& room = rooms_.at(keyOf(cell));
    if (std::exchange(room.seconds, seconds) != seconds && room.changing > 0) room.freshParts = 0;
    const int wanted = parts & ~room.freshParts;
    room.freshParts |= parts;
    for (int index = 0; wanted != 0 && index < std::ssize(room.pages); ++index) {
      Page& page = room.pages[index];
      if ((page.part & wanted) == 0) continue;
      if (room.changing > 0 && page.storeAge != storeAge_) {
        if (storeUsed_ + layersFor(room.changing) > storeSize) {
          emptyStore();
          batches.emplace_back();
        }
        page.firstLayer = std::exchange(storeUsed_, storeUsed_ + layersFor(room.changing));
        page.storeAge = storeAge_;
        page.isBaked = false;
      }
      relight(room, page, room.start + index, batches.back());
    }
  }
  return batches;
}

void LightPages::relight(const Room& room, Page& page, int number, PageJobs& jobs) {
  const auto baking = [&](int onPage, int skipped, int changing) {
    return quadOn(onPage, {{{page.corner, room.cell.x},
                            {page.across, room.cell.y},
                            {page.down, skipped},
                            {page.normal, changing}}});
  };
  const bool isStale = !std::exchange(page.isBaked, true);
  if (room.changing == 0) return jobs.steady.push_back(baking(number, 0, 0));
  if (isStale) jobs.layers.push_back(baking(page.firstLayer, room.changing, 0));
  for (int first = 0; first < room.changing; first += kLightsInLayer) {
    const int layer = page.firstLayer + 1 + first / kLightsInLayer;
    const int count = std::min(kLightsInLayer, room.changing - first);
    if (isStale || room.lights[first].light->orbit > 0)
      jobs.layers.push_back(baking(layer, first, count));
    std::array<glm::vec4, 4> facts{
        {{first == 0 ? cornerOfPage(page.firstLayer) : glm::ivec2(-1), cornerOfPage(layer)}}};
    for (int light = 0; light < count; ++light) {
      const glm::vec3 colour =
          colours_[room.lights[first + light].light - level_->lighting->lights.data()];
      for (int channel = 0; channel < 3; ++channel) facts[1 + channel][light] = colour[channel];
    }
    (first == 0 ? jobs.relit : jobs.further).push_back(quadOn(number, facts));
  }
}

}  // namespace cub::gpu
