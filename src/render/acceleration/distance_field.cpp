#include "render/acceleration/distance_field.hpp"

#include <algorithm>

namespace cub {
namespace {

constexpr std::uint8_t kFarthest = 254;

/// Lowers each cell of a row to one more than the least of the three next to it in `other`.
void spreadAcross(std::span<const std::uint8_t> other, std::span<std::uint8_t> row) {
  for (size_t x = 1; x + 1 < row.size(); ++x) {
    const std::uint8_t least = std::min({other[x - 1], other[x], other[x + 1]});
    row[x] = std::min(row[x], static_cast<std::uint8_t>(least + 1));
  }
}

template <typename Iterator>
void spreadAlong(Iterator cell, const Iterator& end) {
  for (int distance = 0; cell != end; ++cell) {
    distance = std::min<int>(*cell, distance + 1);
    *cell = static_cast<std::uint8_t>(distance);
  }
}

}  // namespace

DistanceField::DistanceField(const Level& level) : distances_(level.cells) {
  std::array<std::uint8_t, 256> initial{};
  for (size_t type = 0; type < level.palette.size(); ++type) {
    initial[type] = level.palette[type].isEmpty() ? kFarthest : 0;
  }
  for (std::uint8_t& cell : distances_.values()) cell = initial[cell];
  if (level.isTerrain()) {
    for (int y = 0; y < distances_.height(); ++y) {
      for (int x = 0; x < distances_.width(); ++x) {
        if (level.isLedge({x, y})) distances_[{x, y}] = 0;
      }
    }
  }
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

}  // namespace cub
