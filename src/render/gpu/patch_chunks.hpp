#pragma once

#include "render/acceleration/light_lists.hpp"
#include "render/gpu/quad_mesh.hpp"

namespace cub::gpu {

constexpr glm::ivec2 kChunkSize(kChunkWidth, kChunkHeight);

/// Keeps account of the pages of patches: which chunk of the map each is for, and which are out of
/// date. The level and the lists must outlive this.
class PatchChunks {
 public:
  PatchChunks(const Level& level, const LightLists& lists) : level_(&level), lists_(&lists) {}

  void clear() { chunks_.clear(); }
  int pagesUsed() const { return static_cast<int>(chunks_.size()); }
  std::uint32_t pageOf(glm::ivec2 chunk) const;

  /// Gives pages to the chunks that a room gathers from, and lists those that lacked one.
  void layOutAround(glm::ivec2 room, std::vector<glm::ivec2>& laidOut);
  /// Adds a job for each of those that is out of date.
  void refreshAround(glm::ivec2 room, std::vector<Quad>& jobs);
  /// Puts out of date what a change in a cell may alter, and returns those chunks.
  std::vector<glm::ivec2> spoil(glm::ivec2 cell);

  static bool gathersFrom(glm::ivec2 room, glm::ivec2 chunk);

 private:
  struct Chunk {
    int page;
    bool isFresh = false;
  };

  template <typename Visit>
  void forChunksAround(glm::ivec2 room, Visit visit) const;

  const Level* level_;
  const LightLists* lists_;
  CellMap<Chunk> chunks_;
};

}  // namespace cub::gpu
