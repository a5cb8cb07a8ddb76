#include "world/formats/map_rows.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <utility>

#include "core/base/limits.hpp"
#include "core/base/typography.hpp"

namespace cub {

/// Calls `visit(x, column, character)` for each cell that is not blank.
template <typename Visit>
void MapRows::forEachCell(std::string_view row, RowLayout layout, Visit visit) const {
  int x = 0;
  int shown = 0;  // The column in an editor that has these tab stops.
  int blanks = 0;
  for (size_t column = 0; !row.empty(); ++column) {
    // A stray continuation byte is a fault too, so it must not vanish: it spoils its cell.
    const std::string_view whole = characterAt(row, 0);
    const std::string_view character = row.substr(0, whole.data() - row.data() + whole.size());
    row.remove_prefix(character.size());
    const bool tab = character == "\t" && layout.tabStop > 0;
    const int width = tab ? layout.tabStop - shown % layout.tabStop : 1;
    shown += width;
    if (tab || character == " " || (isFancySpace(character) && !findings_.isStrict())) {
      blanks += width;
      continue;
    }
    const int parting = x > 0 && blanks > 0 ? 1 : 0;
    x += layout.spaced ? (blanks - parting) / 2 : blanks;
    blanks = 0;
    visit(x++, column, character);
  }
}

bool MapRows::add(const Line& row) {
  width_ = std::max(width_, countCharacters(row.text));
  const size_t height = rows_.size() + 1;
  if (width_ > kMaxMapSide || height > kMaxMapSide) {
    findings_.fault(
        {"limit-map-side",
         fmt::format("the map is too {}: the limit is {} cells a side",
                     width_ > kMaxMapSide ? "wide" : "tall", kMaxMapSide),
         "make it smaller",
         cub::placeOfColumn(findings_.file(), row, width_ > kMaxMapSide ? kMaxMapSide : 0)});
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

bool MapRows::layOut(RowLayout layout) {
  int width = 0;
  for (const Line& row : rows_) {
    forEachCell(row.text, layout,
                [&](int x, size_t, std::string_view) { width = std::max(width, x + 1); });
  }
  if (width > kMaxMapSide || width * std::ssize(rows_) > kMaxMapCells) return false;
  width_ = width;
  layout_ = layout;
  return true;
}

Grid<std::uint8_t> MapRows::symbols() const {
  Grid<std::uint8_t> grid(glm::ivec2(std::max<size_t>(width_, 1), rows_.size()), ' ');
  const bool asTyped = layout_.tabStop == 0 && !layout_.spaced;
  for (int y = 0; y < grid.height(); ++y) {
    const std::string_view text = rows_[y].text;
    const auto either = [](char a, char b) { return static_cast<char>(a | b); };
    if (asTyped && (std::accumulate(text.begin(), text.end(), '\0', either) & kForeign) == 0) {
      std::ranges::copy(text, grid.row(y).begin());
      continue;
    }
    forEachCell(text, layout_, [&](int x, size_t, std::string_view character) {
      grid[{x, y}] =
          std::min<std::uint8_t>(character.size() > 1 ? kForeign : character[0], kForeign);
    });
  }
  return grid;
}

bool MapRows::looksSpaced(int tabStop) const {
  size_t mostCells = 0;
  for (const Line& row : rows_) {
    std::vector<int> xs;
    forEachCell(row.text, {tabStop}, [&](int x, size_t, std::string_view) { xs.push_back(x); });
    for (size_t i = 2; i < xs.size(); ++i) {
      if (xs[i] == xs[i - 2] + 2) return false;
    }
    mostCells = std::max(mostCells, xs.size());
  }
  return mostCells >= 3;
}

size_t MapRows::columnOf(glm::ivec2 cell) const {
  // A blank cell lies somewhere between the characters on either side of it.
  size_t found = cell.x;
  size_t latest = std::string_view::npos;
  forEachCell(rows_[cell.y].text, layout_, [&](int x, size_t column, std::string_view) {
    if (x <= cell.x) found = column + cell.x - x;
    if (x > cell.x && column > 0) latest = std::min(latest, column - 1);
  });
  return std::min(found, latest);
}

Place MapRows::placeOfColumn(int y, size_t column, int around) const {
  const int first = std::max(y - around, 0);
  const int last = std::min(y + around, static_cast<int>(rows_.size()) - 1);
  return cub::placeOfColumn(findings_.file(), rows_[y], column,
                            lines().subspan(first, last - first + 1));
}

Place MapRows::placeOf(glm::ivec2 cell, int around) const {
  cell -= margin_;
  cell = {std::max(cell.x, 0), std::clamp(cell.y, 0, static_cast<int>(rows_.size()) - 1)};
  return placeOfColumn(cell.y, columnOf(cell), around);
}

std::string MapRows::quotedAt(glm::ivec2 cell) const {
  cell -= margin_;
  return inQuotes(characterAt(rows_[cell.y].text, columnOf(cell)));
}

std::optional<Diagnostic> MapRows::tabFault() const {
  for (int y = 0; y < std::ssize(rows_); ++y) {
    const size_t tab = rows_[y].text.find('\t');
    if (tab == std::string_view::npos) continue;
    return Diagnostic{"tab-in-map",
                      "a tab in the map is ambiguous: editors show it at different widths",
                      "replace each tab with the cells that you meant",
                      placeOfColumn(y, countCharacters(rows_[y].text.substr(0, tab)), 1)};
  }
  return std::nullopt;
}

Diagnostic MapRows::secondFault(const char* code, std::string_view what, glm::ivec2 cell,
                                glm::ivec2 first) const {
  return {code,
          fmt::format("the map has a second {}", what),
          "keep one, and make the rest 0",
          placeOf(cell),
          {{"the first is here", placeOf(first)}}};
}

void MapRows::reportGap(const Line& gap) {
  if (std::exchange(gapReported_, true) && findings_.isLenient()) return;
  findings_.faultOrGuess(
      {"empty-line-in-map", "there is an empty line inside the map",
       "remove it, or whatever follows it",
       cub::placeOfColumn(findings_.file(), gap, 0, std::array{rows_.back(), gap})},
      "skipped it, and any others");
}

}  // namespace cub
