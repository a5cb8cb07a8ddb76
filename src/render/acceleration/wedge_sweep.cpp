#include "render/acceleration/wedge_sweep.hpp"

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

double WedgeSweep::clearance(const Wedge& wedge, double known) const {
  // The wedge crosses slabs of cells, one after another. Slab 0 holds the eye.
  const int across = 1 - wedge.axis;
  const int eyeSlab = cellOf(eye_)[wedge.axis];
  const double firstEnd = std::abs(eyeSlab + (wedge.sign > 0 ? 1 : 0) - eye_[wedge.axis]);
  const double lastLane = field_.size()[across] - 1;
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
      if (distance == 0) touch = std::min(touch, distanceToCell(wedge, cellIn(slab, at)));
      slabs = std::min(slabs, std::max(distance, 1));
      at += std::max(distance, 1);
    }
    if (touch != kNever) return std::min(touch, firstEnd + slab);
    slab += slabs;
  }
}

}  // namespace cub
