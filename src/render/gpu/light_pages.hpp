#pragma once

#include <unordered_map>

#include "render/gpu/fixture_watch.hpp"
#include "render/gpu/page_layout.hpp"
#include "render/gpu/patch_chunks.hpp"
#include "render/gpu/room_light.hpp"

namespace cub::gpu {

/// Draws that bring pages of light up to date, to be made in this order.
struct PageJobs {
  /// Each pair is without panels, and with them.
  struct Batch {
    std::array<std::vector<Quad>, 2> baked;
    std::array<std::vector<Quad>, 2> relit;
  };

  std::vector<glm::vec4> lists;  ///< Of the rooms that they are in.
  std::vector<Quad> patches;
  std::vector<Quad> gathered;
  std::vector<Batch> batches{1};  ///< A new one begins each time that the store is emptied.
};

/// Keeps account of the pages of light: which surface each is for, and which are out of date.
/// The level and the lists must outlive this.
class LightPages {
 public:
  struct LaidOut {
    std::vector<glm::ivec2> rooms;
    std::vector<glm::ivec2> chunks;
  };

  LightPages(const Level& level, const LightLists& lists)
      : level_(&level), watch_(level), chunks_(level, lists) {}

  /// Forgets every page.
  void clear();
  /// Notes which pages the changes since the last scene have put out of date.
  void follow(const Scene& scene);
  /// Gives pages to the rooms and the chunks that lack them.
  LaidOut layOut(std::span<const SeenRoom> seen, const Scene& scene);
  int pagesUsed() const { return pagesUsed_; }
  const PatchChunks& chunks() const { return chunks_; }
  /// As layout.glsl describes it.
  std::uint32_t wordOf(glm::ivec2 cell) const;

  /// The jobs for what is in view. The store has room for `storeSize` pages of shadows.
  PageJobs refresh(std::span<const SeenRoom> seen, RoomLights& lights, int storeSize);
  void emptyStore();

 private:
  struct Page {
    PageShape shape;
    bool isGathered = false;
    bool isLit = false;
    int firstLayer = 0;
    int storeAge = -1;  ///< Its layers are in the store while this is the store's.
    std::vector<std::optional<Source>>
        layers;  ///< The light whose shadows each holds, but for its colour.
  };

  struct Room {
    glm::ivec2 cell;
    int start = 0;  ///< Of its run of pages.
    int capacity = 0;
    std::vector<Page> pages;  ///< Empty until it is laid out.
    std::uint32_t word = 0;
    std::vector<glm::vec4> list;  ///< What its pages are lit by.
  };

  int keyOf(glm::ivec2 cell) const { return cell.y * level_->cells.width() + cell.x; }
  void noteChange(FixtureWatch::Change change);
  void refresh(Room& room, int index, const RoomLight& light, int listed, int storeSize,
               PageJobs& jobs);

  const Level* level_;
  FixtureWatch watch_;
  PatchChunks chunks_;
  std::unordered_map<int, Room> rooms_;
  int pagesUsed_ = 0;
  int storeUsed_ = 0;
  int storeAge_ = 0;
};

}  // namespace cub::gpu
