#include "render/gpu/light_pages.hpp"

#include <ranges>
#include <utility>

namespace cub::gpu {

void LightPages::clear() {
  rooms_.clear();
  chunks_.clear();
  pagesUsed_ = 0;
  emptyStore();
}

void LightPages::emptyStore() {
  storeUsed_ = 0;
  ++storeAge_;
}

void LightPages::follow(const Scene& scene) {
  for (const FixtureWatch::Change change : watch_.changesTo(scene)) noteChange(change);
}

void LightPages::noteChange(FixtureWatch::Change change) {
  const std::vector<glm::ivec2> spoilt = chunks_.spoil(change.cell);
  const double climb = climbIn(*level_);
  for (Room& room : rooms_ | std::views::values) {
    const glm::ivec2 apart = glm::abs(room.cell - change.cell);
    if (apart.x + apart.y <= (change.isReshaped ? 1 : 0)) room.pages.clear();
    const bool gathersAnew = std::ranges::any_of(
        spoilt, [&](glm::ivec2 chunk) { return PatchChunks::gathersFrom(room.cell, chunk); });
    for (Page& page : room.pages) {
      if (gathersAnew) page.isGathered = page.isLit = false;
      for (std::optional<Source>& light : page.layers) {
        if (!light || !LightPath(room.cell, *light, climb).crosses(change.cell)) continue;
        light.reset();
        page.isLit = false;
      }
    }
  }
}

LightPages::LaidOut LightPages::layOut(std::span<const SeenRoom> seen, const Scene& scene) {
  LaidOut laidOut;
  for (const auto& [cell, parts] : seen) {
    Room& room = rooms_.try_emplace(keyOf(cell), cell).first->second;
    if (!room.pages.empty()) continue;
    const RoomLayout layout = layoutOf(*level_, scene, cell);
    for (const PageShape& shape : layout.pages) room.pages.push_back({shape});
    if (std::ssize(room.pages) > room.capacity) {
      room.capacity = static_cast<int>(room.pages.size());
      room.start = std::exchange(pagesUsed_, pagesUsed_ + room.capacity);
    }
    room.word = layout.word + (room.start << kRoomPageBit);
    laidOut.rooms.push_back(cell);
    chunks_.layOutAround(cell, laidOut.chunks);
  }
  return laidOut;
}

std::uint32_t LightPages::wordOf(glm::ivec2 cell) const {
  const auto room = rooms_.find(keyOf(cell));
  return room == rooms_.end() ? 0 : room->second.word;
}

PageJobs LightPages::refresh(std::span<const SeenRoom> seen, RoomLights& lights, int storeSize) {
  PageJobs jobs;
  for (const auto& [cell, parts] : seen) {
    Room& room = rooms_.at(keyOf(cell));
    const RoomLight& light = lights.of(cell);
    if (room.list != light.list) {
      room.list = light.list;
      for (Page& page : room.pages) page.isLit = false;
    }
    const auto listed = static_cast<int>(jobs.lists.size());
    const size_t gathered = jobs.gathered.size();
    for (int index = 0; index < std::ssize(room.pages); ++index) {
      if (room.pages[index].isLit || (room.pages[index].shape.part & parts) == 0) continue;
      if (std::ssize(jobs.lists) == listed) jobs.lists.append_range(light.list);
      refresh(room, index, light, listed, storeSize, jobs);
    }
    if (jobs.gathered.size() > gathered) chunks_.refreshAround(cell, jobs.patches);
  }
  return jobs;
}

/// `listed` is where the room's list begins.
void LightPages::refresh(Room& room, int index, const RoomLight& light, int listed, int storeSize,
                         PageJobs& jobs) {
  Page& page = room.pages[index];
  const auto facts = [&](int texel, double last) {
    const PageShape& shape = page.shape;
    return std::array<glm::vec4, 4>{{{shape.corner, room.cell.x},
                                     {shape.across, room.cell.y},
                                     {shape.down, listed + texel},
                                     {shape.normal, last}}};
  };
  if (!std::exchange(page.isGathered, true))
    jobs.gathered.push_back(quadOn(room.start + index, facts(0, 0), kGatherSide));

  const auto layers = static_cast<int>(light.shadowed.size());
  if (page.storeAge != storeAge_ || layers > std::ssize(page.layers)) {
    if (storeUsed_ + layers > storeSize) {
      emptyStore();
      jobs.batches.emplace_back();
    }
    page.firstLayer = std::exchange(storeUsed_, storeUsed_ + layers);
    page.storeAge = storeAge_;
    page.layers.assign(layers, std::nullopt);
  }
  PageJobs::Batch& batch = jobs.batches.back();
  for (int layer = 0; layer < layers; ++layer) {
    auto [source, texel, passesPanels] = light.shadowed[layer];
    source.colour = {};
    if (std::exchange(page.layers[layer], source) != source)
      batch.baked[passesPanels ? 1 : 0].push_back(
          quadOn(page.firstLayer + layer, facts(texel, source.radius)));
  }
  batch.relit[light.hasBillboards && page.shape.part != kSeesAir ? 1 : 0].push_back(
      quadOn(room.start + index, facts(0, page.firstLayer)));
  page.isLit = true;
}

}  // namespace cub::gpu
