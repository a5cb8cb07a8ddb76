#include "render/acceleration/top_tiles.hpp"

#include <glm/common.hpp>

#include <algorithm>

#include "world/level/cell_walk.hpp"

namespace cub {
namespace {

constexpr int kBlocksAcross = 80;
constexpr int kMostCellsSearched = 1 << 19;

/// For each square block of pixels, counted from the bottom, what it needs.
class Blocks {
 public:
  Blocks(const Level& level, const View& view, const TopView& top)
      : side_(kTileGrain *
              std::max(2, std::max(view.size.x, view.size.y) / kTileGrain / kBlocksAcross)),
        scale_(top.scale * level.cellSize * glm::dvec2(1, -1)),
        centre_(top.centre),
        middle_(glm::dvec2(view.size) / 2.0),
        marks_((view.size + side_ - 1) / side_) {}

  /// For the blocks that show any of the cells from `first` to `last`.
  void mark(glm::ivec2 first, glm::ivec2 last, Needs needs) {
    const auto blockAt = [&](glm::ivec2 corner, double margin) {
      return cellOf((middle_ + (glm::dvec2(corner) - centre_) * scale_ + margin) /
                    static_cast<double>(side_));
    };
    forEachCell(glm::max(blockAt({first.x, last.y + 1}, -0.25), 0),
                glm::min(blockAt({last.x + 1, first.y}, 0.25), marks_.size() - 1),
                [&](glm::ivec2 block) { marks_[block] = needs; });
  }

  /// Runs of blocks along each row, joined with those just like them in the row below.
  std::vector<Tile> tiles(glm::ivec2 size) const {
    std::vector<Tile> tiles;
    std::vector<size_t> lastStartingAt(marks_.width());
    for (int y = 0; y < marks_.height(); ++y) {
      const auto row = marks_.row(y);
      for (int x = 0; x < marks_.width();) {
        int end = x + 1;
        while (end < marks_.width() && row[end] == row[x]) ++end;
        const Tile run{Prospect::unproved(row[x]), glm::ivec2(x, y) * side_,
                       glm::min(glm::ivec2(end, y + 1) * side_, size)};
        Tile* below = y == 0 ? nullptr : &tiles[lastStartingAt[x]];
        if (below != nullptr && below->low.x == run.low.x && below->needs == run.needs &&
            below->high == glm::ivec2(run.high.x, run.low.y)) {
          below->high = run.high;
        } else {
          lastStartingAt[x] = tiles.size();
          tiles.push_back(run);
        }
        x = end;
      }
    }
    return tiles;
  }

 private:
  int side_;
  glm::dvec2 scale_;
  glm::dvec2 centre_;
  glm::dvec2 middle_;
  Grid<Needs> marks_;
};

}  // namespace

std::vector<Tile> planTopTiles(const Level& level, const View& view, const TopView& top) {
  const glm::dvec2 reach = glm::dvec2(view.size) / (2 * top.scale * level.cellSize) + 1.0;
  const glm::dvec2 last = level.cells.size() - 1;
  const glm::ivec2 low = glm::clamp(top.centre - reach, {0, 0}, last);
  const glm::ivec2 high = glm::clamp(top.centre + reach, {0, 0}, last);
  Blocks blocks(level, view, top);
  const bool searches =
      level.hasPanels() && (high.x - low.x) * (high.y - low.y) <= kMostCellsSearched;
  blocks.mark(low, high, searches ? kNeedsPlanes : kNeedsAll);
  if (!searches) return blocks.tiles(view.size);

  std::array<bool, kMostCellTypes> hasPanels{};
  std::ranges::transform(level.palette, hasPanels.begin(),
                         [](const CellType& type) { return !type.panels.empty(); });
  forEachCell(low, high, [&](glm::ivec2 cell) {
    if (hasPanels[level.cells[cell]] && !view.scene.changes().contains(cell))
      blocks.mark(cell, cell, kNeedsAll);
  });
  for (const auto& [cell, change] : view.scene.changes()) {
    if (hasPanels[change.type] || !std::ranges::all_of(change.panels, &Panel::hasSides))
      blocks.mark(cell, cell, kNeedsAll);
  }
  return blocks.tiles(view.size);
}

}  // namespace cub
