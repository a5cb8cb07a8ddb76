#include "render/acceleration/light_reach.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

#include "render/acceleration/light_path.hpp"
#include "world/level/cell_walk.hpp"

namespace cub {
namespace {

constexpr int kMapSteps = 1 << 15;  // No ray crosses more cells.

bool mayPassLight(const Level& level, glm::ivec2 cell) {
  return level.cells.contains(cell) &&
         (!level.typeAt(cell).isBlock() || level.typeAt(cell).shape == Shape::PushWall);
}

/// Whether a cell is, and will stay, as clear as `home`, the one that holds the light.
bool staysClear(const Level& level, glm::ivec2 cell, const CellType& home) {
  if (!level.cells.contains(cell)) return false;
  const CellType& type = level.typeAt(cell);
  if (type.isBlock() || type.hasFlatPanel() || type.floor != home.floor ||
      type.ceiling != home.ceiling)
    return false;
  return std::ranges::none_of(kNeighbours, [&](glm::ivec2 way) {
    for (int far = 1; far <= kPushWallTravel; ++far) {
      if (level.has(Shape::PushWall, cell + way * far)) return true;
    }
    return false;
  });
}

struct Sight {
  bool some = false;
  bool all = false;
};

/// A straight line moves only outward on each axis. So some of a cell may see the source only if
/// such a path leads to it, and all of it does if every such path is clear.
void spread(const Grid<Sight>& own, glm::ivec2 source, Grid<Sight>& seen) {
  for (const glm::ivec2 way : {glm::ivec2(1, 1), {1, -1}, {-1, 1}, {-1, -1}}) {
    for (glm::ivec2 at = source; own.contains(at); at = {source.x, at.y + way.y}) {
      for (; own.contains(at); at.x += way.x) {
        if (at == source) {
          seen[at] = own[at];
          continue;
        }
        const Sight beside =
            seen[at - (at.x != source.x ? glm::ivec2(way.x, 0) : glm::ivec2(0, way.y))];
        const Sight before =
            seen[at - (at.y != source.y ? glm::ivec2(0, way.y) : glm::ivec2(way.x, 0))];
        seen[at] = {own[at].some && (beside.some || before.some),
                    own[at].all && beside.all && before.all};
      }
    }
  }
}

// What some of a cell may be, as bits.
constexpr int kLit = 1;
constexpr int kShaded = 2;

/// A luxel's rays may start in any cell around its own.
Grid<Sunshine> sunshineAround(const Grid<std::uint8_t>& mayBe) {
  const glm::ivec2 size = mayBe.size();
  Grid<Sunshine> sunshine(size);
  for (int y = 1; y + 1 < size.y; ++y) {
    const auto north = mayBe.row(y - 1);
    const auto own = mayBe.row(y);
    const auto south = mayBe.row(y + 1);
    const auto row = sunshine.row(y);
    const auto column = [&](int x) { return north[x] | own[x] | south[x]; };
    for (int x = 1; x + 1 < size.x; ++x) {
      const int around = column(x - 1) | column(x) | column(x + 1);
      row[x] =
          around == kLit ? Sunshine::All : (around == kShaded ? Sunshine::None : Sunshine::Some);
    }
  }
  return sunshine;
}

}  // namespace

std::vector<Reach> reachOf(const Level& level, const Light& light) {
  const glm::dvec2 place = light.place;
  const double swing = light.orbit + light.radius + 0.01;
  const glm::ivec2 corner = cellOf(place - light.range - swing) - 1;
  Grid<Sight> own(cellOf(place + light.range + swing) - corner + 2);
  forEachCell({0, 0}, own.size() - 1, [&](glm::ivec2 at) {
    own[at] = {mayPassLight(level, corner + at),
               staysClear(level, corner + at, level.typeAt(cellOf(place)))};
  });

  Grid<Sight> always(own.size(), {false, true});
  Grid<Sight> seen(own.size());
  forEachCell(cellOf(place - swing) - corner, cellOf(place + swing) - corner,
              [&](glm::ivec2 source) {
                spread(own, source, seen);
                forEachCell({0, 0}, own.size() - 1, [&](glm::ivec2 at) {
                  always[at] = {always[at].some || seen[at].some, always[at].all && seen[at].all};
                });
              });

  std::vector<Reach> reach;
  forEachCell({1, 1}, own.size() - 2, [&](glm::ivec2 at) {
    const glm::dvec2 low = corner + at;
    if (!own[at].some ||
        glm::distance(place, glm::clamp(place, low, low + 1.0)) >= light.range + swing)
      return;
    // A luxel's rays may start in any open cell around its own.
    Sight around{false, true};
    forEachCell(at - 1, at + 1, [&](glm::ivec2 from) {
      if (own[from].some)
        around = {around.some || always[from].some, around.all && always[from].all};
    });
    if (around.some) reach.push_back({corner + at, around.all});
  });
  return reach;
}

Grid<Sunshine> reachOf(const Level& level, const Sun& sun) {
  const double steps = climbIn(level) *
                       (std::abs(sun.towards.x) + std::abs(sun.towards.y) + 2 * Sun::kRadius) /
                       (sun.towards.z - Sun::kRadius);
  const int full = static_cast<int>(std::min(steps + 3, double{kMapSteps}));

  struct Steps {
    int left = 0;   ///< How many more away from an open roof the light may go.
    int clear = 0;  ///< How many towards the sun stay on level ground under the sky.
  };
  const glm::ivec2 way(sun.towards.x > 0 ? 1 : -1, sun.towards.y > 0 ? 1 : -1);
  const glm::ivec2 size = level.cells.size();
  const bool wallsMove = level.has(Shape::PushWall);
  Grid<std::uint8_t> mayBe(size, kShaded);
  Grid<Steps> lastRows({size.x, 2});
  const auto countsAt = [&](glm::ivec2 cell) -> Steps& { return lastRows[{cell.x, cell.y & 1}]; };
  forEachCell({1, 1}, size - 2, [&](glm::ivec2 at) {
    const glm::ivec2 cell(way.x > 0 ? size.x - 1 - at.x : at.x,
                          way.y > 0 ? size.y - 1 - at.y : at.y);
    countsAt(cell) = {};
    if (!mayPassLight(level, cell)) return;
    const CellType& here = level.typeAt(cell);
    const bool isBare =
        here.hasSky && (wallsMove ? staysClear(level, cell, here) : !here.hasFlatPanel());
    int left = 0;
    int clear = full;
    for (const glm::ivec2 nearer : {cell + glm::ivec2(way.x, 0), cell + glm::ivec2(0, way.y)}) {
      const CellType& there = level.typeAt(nearer);
      left = std::max(left, countsAt(nearer).left - 1);
      clear = std::min(clear, there.floor == here.floor && there.ceiling == here.ceiling
                                  ? countsAt(nearer).clear + 1
                                  : 1);
    }
    if (here.hasSky) left = full;
    if (!isBare) clear = 0;
    countsAt(cell) = {left, clear};
    mayBe[cell] = (left > 0 ? kLit : 0) | (clear < full ? kShaded : 0);
  });

  return sunshineAround(mayBe);
}

}  // namespace cub
