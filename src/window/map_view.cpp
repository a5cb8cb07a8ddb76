#include "window/map_view.hpp"

#include <algorithm>
#include <cmath>

#include "plan/top_view.hpp"

namespace cub {
namespace {

constexpr double kMinimapCells = 19;
constexpr double kFewestCells = 5;
constexpr double kMostCellsAtFirst = 48;

constexpr double kBoardCellsAtFirst = 15;

/// In wall heights.
double roomSize(const Level& level) {
  return std::max(1.0, (level.cellSize.x + level.cellSize.y) / 2);
}

}  // namespace

void drawMinimap(gpu::Renderer& renderer, const Level& level, const View& eyes) {
  const int side = std::min(eyes.size.x, eyes.size.y) / 4;
  if (side < kMinimapCells) return;
  // Thin walls waste no cells, so half as many show as much.
  const double scale =
      std::round(side / kMinimapCells) / roomSize(level) * (level.hasThinWalls() ? 2 : 1);
  renderer.draw(seenFromAbove(level, renderer.field(), eyes, {side, side}, scale),
                gpu::Output::Picture, eyes.size - side - side / 16);
}

double MapView::scaleFor(const Level& level, glm::ivec2 size) const {
  const double whole = fittingScale(level, size);
  const double scale =
      std::max(whole, size.y / cellsHigh_.value_or(level.mapStyle == MapStyle::Board
                                                       ? kBoardCellsAtFirst
                                                       : kMostCellsAtFirst * roomSize(level)));
  return evenScale(scale);
}

void MapView::zoom(double notches, const Level& level, glm::ivec2 size) {
  if (notches == 0 || size.y == 0) return;
  cellsHigh_ = std::max(kFewestCells, size.y / scaleFor(level, size) / std::pow(1.25, notches));
}

View MapView::viewOf(const Level& level, const ClearanceField& field, const View& eyes) const {
  return open_ ? seenFromAbove(level, field, eyes, eyes.size, scaleFor(level, eyes.size)) : eyes;
}

}  // namespace cub
