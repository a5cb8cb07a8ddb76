#include "render/gpu/patch_chunks.hpp"

#include <utility>

#include "render/acceleration/light_path.hpp"
#include "render/gpu/page_layout.hpp"

namespace cub::gpu {

template <typename Visit>
void PatchChunks::forChunksAround(glm::ivec2 room, Visit visit) const {
  const glm::ivec2 last = level_->cells.size() - 1;
  forEachCell(glm::max(room - kGatherCells, 0) / kChunkSize,
              glm::min(room + kGatherCells, last) / kChunkSize, [&](glm::ivec2 chunk) {
                if (gathersFrom(room, chunk)) visit(chunk);
              });
}

bool PatchChunks::gathersFrom(glm::ivec2 room, glm::ivec2 chunk) {
  const glm::ivec2 first = chunk * kChunkSize;
  const glm::ivec2 apart = glm::abs(room - glm::clamp(room, first, first + kChunkSize - 1));
  return apart.x + apart.y < kGatherCells;
}

std::uint32_t PatchChunks::pageOf(glm::ivec2 chunk) const {
  const auto found = chunks_.find(chunk);
  return found == chunks_.end() ? 0 : found->second.page;
}

void PatchChunks::layOutAround(glm::ivec2 room, std::vector<glm::ivec2>& laidOut) {
  forChunksAround(room, [&](glm::ivec2 chunk) {
    if (chunks_.try_emplace(chunk, Chunk{pagesUsed()}).second) laidOut.push_back(chunk);
  });
}

void PatchChunks::refreshAround(glm::ivec2 room, std::vector<Quad>& jobs) {
  forChunksAround(room, [&](glm::ivec2 at) {
    if (Chunk& chunk = chunks_.at(at); !std::exchange(chunk.isFresh, true))
      jobs.push_back(quadOn(chunk.page, {{{at * kChunkSize, level_->cells.size() - 1}}}));
  });
}

std::vector<glm::ivec2> PatchChunks::spoil(glm::ivec2 cell) {
  if (!level_->lighting) return {};
  const Lighting& lighting = *level_->lighting;
  const double climb = climbIn(*level_);
  const auto mayAlter = [&](glm::ivec2 room) {
    const glm::ivec2 apart = glm::abs(room - cell);
    if (apart.x + apart.y <= 1) return true;
    if (lighting.sun && lists_->sunshineAt(room) == Sunshine::Some &&
        LightPath(room, lighting.sun->source(), climb).crosses(cell))
      return true;
    return std::ranges::any_of(lists_->at(room), [&](const LightLists::Entry& entry) {
      return !entry.unobstructed &&
             LightPath(room, lighting.lights[entry.light].onAverage(), 0).crosses(cell);
    });
  };
  std::vector<glm::ivec2> spoilt;
  for (auto& [at, chunk] : chunks_) {
    // What gathered from a chunk that is not fresh is out of date already.
    bool isSpoilt = false;
    if (chunk.isFresh) {
      forEachCell(at * kChunkSize, (at + 1) * kChunkSize - 1,
                  [&](glm::ivec2 room) { isSpoilt = isSpoilt || mayAlter(room); });
    }
    if (!isSpoilt) continue;
    chunk.isFresh = false;
    spoilt.push_back(at);
  }
  return spoilt;
}

}  // namespace cub::gpu
