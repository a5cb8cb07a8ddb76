#include "render/acceleration/wedge_sweep.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

namespace cub {
namespace {

constexpr double kMargin = 1e-3;  // In cells: wider than the shader's rounding.

}  // namespace

double WedgeSweep::distanceToCell(const Wedge& wedge, glm::ivec2 cell) const {
  const glm::dvec2 corner = glm::dvec2(cell) - eye_;
  const double front = wedge.sign > 0 ? corner[wedge.axis] : -corner[wedge.axis] - 1;
  const double low = corner[1 - wedge.axis] - kMargin;
  const double high = corner[1 - wedge.axis] + 1 + kMargin;
  double touch = std::max(front, 0.0);
  // A cell beside the wedge is touched when an edge of the wedge drifts into its lane.
  if (low > wedge.highSlope * touch) {
    touch = wedge.highSlope > 0 ? low / wedge.highSlope : kNever;
  } else if (high < wedge.lowSlope * touch) {
    touch = wedge.lowSlope < 0 ? high / wedge.lowSlope : kNever;
  }
  return touch <= front + 1 + kMargin ? touch : kNever;
}

double WedgeSweep::distanceToPanel(const Wedge& wedge, glm::ivec2 cell, const Panel& panel) const {
  const glm::dvec2 centre = glm::dvec2(cell) + panel.centre - eye_;
  if (glm::length(centre) < kMargin) return 0;
  const glm::dvec2 along =
      panel.isBillboard() ? glm::normalize(glm::dvec2(-centre.y, centre.x)) : panel.along;
  // Each side of the wedge trims the span of the panel's line that lies within it.
  const auto advance = [&](glm::dvec2 point) { return point[wedge.axis] * wedge.sign; };
  double from =
      -panel.width *
          (panel.isGlass || panel.hasSides() ? 1 : level_.materials[panel.material].opaqueWidth) /
          2 -
      kMargin;
  double to = -from;
  for (const auto& [slope, side] : {std::pair{wedge.lowSlope, 1}, {wedge.highSlope, -1}}) {
    const double room = side * (centre[1 - wedge.axis] - slope * advance(centre)) + kMargin;
    const double gain = side * (along[1 - wedge.axis] - slope * advance(along));
    if (gain > 0) from = std::max(from, -room / gain);
    if (gain < 0) to = std::min(to, -room / gain);
    if (gain == 0 && room < 0) return kNever;
  }
  const auto [near, far] =
      std::minmax({advance(centre + along * from), advance(centre + along * to)});
  return from <= to && far > -kMargin ? std::max(near - kMargin, 0.0) : kNever;
}

double WedgeSweep::distanceToContents(const Wedge& wedge, glm::ivec2 cell) const {
  const double toCell = distanceToCell(wedge, cell);
  if (toCell == kNever) return kNever;
  if (const CellType& type = scene_.typeAt(level_, cell); type.isBlock() || type.thinWalls != 0)
    return toCell;
  if (hasHeights_ && (level_.isLedge(cell) || level_.typeAt(cell).isBlock())) return toCell;
  double nearest = kNever;
  scene_.forPanels(level_, cell, [&](const Panel& panel) {
    nearest = std::min(nearest, distanceToPanel(wedge, cell, panel));
  });
  return std::max(nearest, toCell);
}

double WedgeSweep::clearance(const Wedge& wedge, double known) const {
  // The wedge crosses slabs of cells, one after another. Slab 0 holds the eye.
  const int across = 1 - wedge.axis;
  const int eyeSlab = cellOf(eye_)[wedge.axis];
  const double firstEnd = std::abs(eyeSlab + (wedge.sign > 0 ? 1 : 0) - eye_[wedge.axis]);
  const double lastLane = level_.cells.size()[across] - 1;
  const auto lane = [&](double at) { return static_cast<int>(std::clamp(at, 0.0, lastLane)); };
  const auto low = [&](double advance) {
    return eye_[across] + wedge.lowSlope * advance - kMargin;
  };
  const auto high = [&](double advance) {
    return eye_[across] + wedge.highSlope * advance + kMargin;
  };
  const auto cellIn = [&](int slab, int inLane) {
    glm::ivec2 cell(inLane);
    cell[wedge.axis] = eyeSlab + slab * wedge.sign;
    return cell;
  };

  for (int slab = static_cast<int>(std::max(0.0, std::ceil(known - firstEnd - kMargin)));;) {
    const double near = std::max(0.0, firstEnd + slab - 1);
    // Try for as many slabs at once as the room around the middle of the wedge suggests.
    int slabs =
        std::max(1, field_.distanceAt(cellIn(slab, lane((low(near) + high(near)) / 2))) / 2);
    const double far = firstEnd + slab + slabs - 1;
    double touch = kNever;
    const int last = lane(std::max(high(near), high(far)));
    for (int at = lane(std::min(low(near), low(far))); at <= last;) {
      const int distance = field_.distanceAt(cellIn(slab, at));
      if (distance == 0) touch = std::min(touch, distanceToContents(wedge, cellIn(slab, at)));
      slabs = std::min(slabs, std::max(distance, 1));
      at += std::max(distance, 1);
    }
    if (touch != kNever) return std::min(touch, firstEnd + slab);
    slab += slabs;
  }
}

double WedgeSweep::farthestBlock(const Wedge& wedge) const {
  double farthest = 0;
  std::array<glm::ivec2, 40> reached{cellOf(eye_)};
  auto end = reached.begin() + 1;
  for (auto cell = reached.begin(); cell != end; ++cell) {
    if (distanceToContents(wedge, *cell) != kNever) return kNever;
    const double corner = (*cell)[wedge.axis] - eye_[wedge.axis];
    farthest = std::max(farthest, wedge.sign > 0 ? corner + 1 : -corner);
    for (const glm::ivec2 way : kNeighbours) {
      const glm::ivec2 next = *cell + way;
      if (way[wedge.axis] == -wedge.sign || distanceToCell(wedge, next) == kNever ||
          scene_.typeAt(level_, next).isBlock() || std::find(reached.begin(), end, next) != end) {
        continue;
      }
      if (end == reached.end()) return kNever;
      *end++ = next;
    }
  }
  return farthest + kMargin;
}

}  // namespace cub
