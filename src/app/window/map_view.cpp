#include "app/window/map_view.hpp"

#include <algorithm>
#include <cmath>

#include "render/top_view/top_view.hpp"

namespace cub {
namespace {

constexpr double kFewestCells = 5;
constexpr double kMostCellsAtFirst = 48;
constexpr double kBoardCellsAtFirst = 15;

}  // namespace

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

View MapView::viewOf(const Level& level, const DistanceField& field, const View& eyes) const {
  return open_ ? seenFromAbove(level, field, eyes, eyes.size, scaleFor(level, eyes.size)) : eyes;
}

}  // namespace cub
