#pragma once

#include <unordered_map>

#include "render/acceleration/light_lists.hpp"
#include "render/acceleration/tiles.hpp"
#include "render/gpu/quad_mesh.hpp"

namespace cub::gpu {

/// Draws that bring pages of light up to date, to be made in this order.
struct PageJobs {
  std::vector<Quad> steady;   ///< Baked straight into the pages that pixels read.
  std::vector<Quad> layers;   ///< Baked into the store, for pages whose light changes.
  std::vector<Quad> relit;    ///< From the store: a page's steady layer and its first four lights.
  std::vector<Quad> further;  ///< Each adds four more lights.
};

/// Keeps account of the pages of light: which surface each is for, and which are out of date.
/// The level and the lists must outlive this.
class LightPages {
 public:
  LightPages(const Level& level, const LightLists& lists);

  /// Forgets every page.
  void clear();
  /// Notes which pages the changes since the last scene have put out of date.
  void follow(const Scene& scene);
  /// Gives pages to the rooms that lack them, and returns those rooms.
  std::vector<glm::ivec2> layOut(std::span<const SeenRoom> seen, const Scene& scene);
  int pagesUsed() const { return pagesUsed_; }
  /// As layout.glsl describes it.
  std::uint32_t wordOf(glm::ivec2 cell) const;

  /// The jobs for what is in view. Each time that the store of `storeSize` pages fills, it is
  /// emptied and a new batch begins.
  std::vector<PageJobs> refresh(std::span<const SeenRoom> seen, double seconds, int storeSize);
  void emptyStore();

 private:
  /// What in a cell casts a shadow or needs pages.
  struct Fixtures {
    bool isBlock;
    glm::dvec2 heights;
    std::vector<Panel> flatPanels;

    bool operator==(const Fixtures&) const = default;
  };

  struct Page {
    int part = 0;  ///< The bit of SeenRoom::parts that asks for it.
    glm::vec3 corner{0};
    glm::vec3 across{0};  ///< To the next luxel, as is the next.
    glm::vec3 down{0};
    glm::vec3 normal{0};
    int firstLayer = 0;
    int storeAge = -1;  ///< Its layers are in the store while this is the store's.
    bool isBaked = false;
  };

  struct Room {
    glm::ivec2 cell;
    std::span<const LightLists::Entry> lights;
    int changing = 0;  ///< How many of the lights.
    int start = 0;     ///< Of its run of pages.
    int capacity = 0;
    std::vector<Page> pages;  ///< Empty until it is laid out.
    std::uint32_t word = 0;
    int freshParts = 0;  ///< Those whose pages are all right for `seconds`.
    double seconds = 0;
  };

  Fixtures fixturesOf(const Scene::Change& change) const;
  int keyOf(glm::ivec2 cell) const { return cell.y * level_->cells.width() + cell.x; }
  void noteChange(glm::ivec2 cell, const Fixtures& before, const Fixtures& after);
  bool mayShade(glm::ivec2 cell, const Room& room) const;
  void layOut(Room& room, const Scene& scene);
  void relight(const Room& room, Page& page, int number, PageJobs& jobs);

  const Level* level_;
  const LightLists* lists_;
  double highest_;  ///< Of the ceilings.
  std::unordered_map<int, Room> rooms_;
  CellMap<Fixtures> moved_;         ///< Where they are not as the level has them.
  std::vector<glm::vec3> colours_;  ///< Of each light, now.
  int pagesUsed_ = 0;
  int storeUsed_ = 0;
  int storeAge_ = 0;
};

}  // namespace cub::gpu
