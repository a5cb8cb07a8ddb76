#pragma once

#include <glm/vec2.hpp>

#include <array>
#include <cassert>
#include <map>
#include <span>
#include <string_view>
#include <vector>

namespace cub {

constexpr std::array<std::string_view, 4> kWayNames{"north", "east", "south", "west"};
constexpr std::array<glm::ivec2, 4> kNeighbours{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};

/// Orders cells by rows, for maps and sets of them.
struct RowOrder {
  bool operator()(glm::ivec2 a, glm::ivec2 b) const { return a.y != b.y ? a.y < b.y : a.x < b.x; }
};

template <typename T>
using CellMap = std::map<glm::ivec2, T, RowOrder>;

/// A rectangle of values, stored by rows from the top.
template <typename T>
class Grid {
 public:
  Grid() = default;
  explicit Grid(glm::ivec2 size, const T& fill = {})
      : size_(size), values_(static_cast<size_t>(size.x) * size.y, fill) {}

  glm::ivec2 size() const { return size_; }
  int width() const { return size_.x; }
  int height() const { return size_.y; }
  bool contains(glm::ivec2 at) const {
    return at.x >= 0 && at.y >= 0 && at.x < size_.x && at.y < size_.y;
  }

  T& operator[](glm::ivec2 at) { return values_[indexOf(at)]; }
  const T& operator[](glm::ivec2 at) const { return values_[indexOf(at)]; }
  std::span<T> row(int y) { return values().subspan(indexOf({0, y}), size_.x); }
  std::span<const T> row(int y) const { return values().subspan(indexOf({0, y}), size_.x); }
  std::span<T> values() { return values_; }
  std::span<const T> values() const { return values_; }

  bool operator==(const Grid&) const = default;

 private:
  size_t indexOf(glm::ivec2 at) const {
    assert(contains(at) && "Grid: position outside the grid");
    return static_cast<size_t>(at.y) * size_.x + at.x;
  }

  glm::ivec2 size_{0};
  std::vector<T> values_;
};

}  // namespace cub
