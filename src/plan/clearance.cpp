#include "plan/clearance.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace cub {
namespace {

constexpr std::uint8_t kFarthest = 254;
constexpr double kMargin = 1e-3;  // In cells: wider than the shader's rounding.

/// Lowers each cell of a row to one more than the least of the three next to it in `other`.
void spreadAcross(std::span<const std::uint8_t> other, std::span<std::uint8_t> row) {
  for (size_t x = 1; x + 1 < row.size(); ++x) {
    const std::uint8_t least = std::min(other[x - 1], std::min(other[x], other[x + 1]));
    row[x] = std::min(row[x], static_cast<std::uint8_t>(least + 1));
  }
}

template <typename Iterator>
void spreadAlong(Iterator cell, Iterator end) {
  for (int distance = 0; cell != end; ++cell) {
    distance = std::min<int>(*cell, distance + 1);
    *cell = static_cast<std::uint8_t>(distance);
  }
}

}  // namespace

ClearanceField::ClearanceField(const Level& level) : distances_(level.cells) {
  std::array<std::uint8_t, 256> initial{};
  for (size_t type = 0; type < level.palette.size(); ++type) {
    initial[type] = level.palette[type].shape == Shape::Open ? kFarthest : 0;
  }
  for (std::uint8_t& cell : distances_.values()) cell = initial[cell];
  for (int y = 1; y < distances_.height(); ++y) {
    const auto row = distances_.row(y);
    spreadAcross(distances_.row(y - 1), row);
    spreadAlong(row.begin(), row.end());
  }
  for (int y = distances_.height() - 2; y >= 0; --y) {
    const auto row = distances_.row(y);
    spreadAcross(distances_.row(y + 1), row);
    spreadAlong(row.rbegin(), row.rend());
  }
}

double ClearanceField::clearance(glm::dvec2 eye, const Wedge& wedge, double known) const {
  // The wedge crosses slabs of cells, one after another. Slab 0 holds the eye.
  const int across = 1 - wedge.axis;
  const int eyeSlab = cellOf(eye)[wedge.axis];
  const double firstEnd = std::abs(eyeSlab + (wedge.sign > 0 ? 1 : 0) - eye[wedge.axis]);
  const double lastLane = distances_.size()[across] - 1;
  const auto lane = [&](double at) { return static_cast<int>(std::clamp(at, 0.0, lastLane)); };
  const auto low = [&](double advance) { return eye[across] + wedge.lowSlope * advance - kMargin; };
  const auto high = [&](double advance) {
    return eye[across] + wedge.highSlope * advance + kMargin;
  };
  const auto distanceAt = [&](int slab, int inLane) -> int {
    glm::ivec2 cell(inLane);
    cell[wedge.axis] = eyeSlab + slab * wedge.sign;
    return distances_[cell];
  };

  for (int slab = static_cast<int>(std::max(0.0, std::ceil(known - firstEnd - kMargin)));;) {
    const double near = std::max(0.0, firstEnd + slab - 1);
    // Try for as many slabs at once as the room around the middle of the wedge suggests.
    int slabs = std::max(1, distanceAt(slab, lane((low(near) + high(near)) / 2)) / 2);
    const double far = firstEnd + slab + slabs - 1;
    double touch = std::numeric_limits<double>::infinity();
    const int last = lane(std::max(high(near), high(far)));
    for (int at = lane(std::min(low(near), low(far))); at <= last;) {
      const int distance = distanceAt(slab, at);
      if (distance == 0) {
        // An obstacle beside the wedge is touched when an edge of the wedge drifts into its lane.
        double drift = 0;
        if (at > high(near)) drift = (at - high(near)) / wedge.highSlope;
        if (at + 1 < low(near)) drift = (at + 1 - low(near)) / wedge.lowSlope;
        touch = std::min(touch, near + drift);
      }
      slabs = std::min(slabs, std::max(distance, 1));
      at += std::max(distance, 1);
    }
    if (touch <= firstEnd + slab + kMargin) return std::min(touch, firstEnd + slab);
    slab += slabs;
  }
}

}  // namespace cub
