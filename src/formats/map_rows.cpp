#include "formats/map_rows.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "base/limits.hpp"

namespace cub {

bool MapRows::add(const Line& row) {
  width_ = std::max(width_, countCharacters(row.text));
  const size_t height = rows_.size() + 1;
  if (width_ > kMaxMapSide || height > kMaxMapSide) {
    findings_.fault({"limit-map-side",
                     fmt::format("the map is too {}: the limit is {} cells a side",
                                 width_ > kMaxMapSide ? "wide" : "tall", kMaxMapSide),
                     "make it smaller",
                     placeOfColumn(findings_.file(), row, width_ > kMaxMapSide ? kMaxMapSide : 0)});
    return false;
  }
  if (width_ * height > kMaxMapCells) {
    findings_.fault({"limit-map-cells",
                     fmt::format("the map is {}x{} by this row: the limit is {} million cells",
                                 width_, height, kMaxMapCells / 1'000'000),
                     "make it smaller", findings_.at(row, row.text)});
    return false;
  }
  rows_.push_back(row);
  return true;
}

Grid<std::uint8_t> MapRows::symbols() const {
  Grid<std::uint8_t> grid(glm::ivec2(std::max<size_t>(width_, 1), rows_.size()), ' ');
  for (int y = 0; y < grid.height(); ++y) {
    const std::string_view text = rows_[y].text;
    auto cell = grid.row(y).begin();
    const auto either = [](char a, char b) { return static_cast<char>(a | b); };
    if ((std::accumulate(text.begin(), text.end(), '\0', either) & kForeign) == 0) {
      std::ranges::copy(text, cell);
      continue;
    }
    // A stray continuation byte is a fault too, so it must not vanish: it spoils its cell.
    for (const char byte : text) {
      if (!continuesCharacter(byte)) ++cell;
      *std::max(cell - 1, grid.row(y).begin()) = std::min<std::uint8_t>(byte, kForeign);
    }
  }
  return grid;
}

Place MapRows::placeOf(glm::ivec2 cell, int around) const {
  const int first = std::max(cell.y - around, 0);
  const int last = std::min(cell.y + around, static_cast<int>(rows_.size()) - 1);
  return placeOfColumn(findings_.file(), rows_[cell.y], cell.x,
                       lines().subspan(first, last - first + 1));
}

void MapRows::reportTab(glm::ivec2 cell) const {
  findings_.fault({"tab-in-map",
                   "a tab in the map is ambiguous: editors show it at different widths",
                   "replace each tab with the cells that you meant", placeOf(cell, 1)});
}

void MapRows::reportSecond(const char* code, std::string_view what, glm::ivec2 cell,
                           glm::ivec2 first) const {
  if (findings_.isFull()) return;
  findings_.fault({code,
                   fmt::format("the map has a second {}", what),
                   "keep one, and make the rest 0",
                   placeOf(cell),
                   {{"the first is here", placeOf(first)}}});
}

void MapRows::reportGap(const Line& gap) const {
  findings_.fault({"empty-line-in-map", "there is an empty line inside the map",
                   "remove it, or whatever follows it",
                   placeOfColumn(findings_.file(), gap, 0, std::array{rows_.back(), gap})});
}

std::string MapRows::quotedAt(glm::ivec2 cell) const {
  return inQuotes(characterAt(rows_[cell.y].text, cell.x));
}

}  // namespace cub
