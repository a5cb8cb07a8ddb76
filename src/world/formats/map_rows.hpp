#pragma once

#include "world/formats/findings.hpp"

namespace cub {

/// How the characters of a row become cells. By default each is one cell.
struct RowLayout {
  int tabStop = 0;      ///< With 0, a tab is a character like any other.
  bool spaced = false;  ///< A space parts each cell from the next.
};

/// The lines of a map drawn in text, and where in them each cell is.
class MapRows {
 public:
  /// Stands for any character beyond ASCII in `symbols()`.
  static constexpr std::uint8_t kForeign = 0x80;

  explicit MapRows(Findings& findings) : findings_(findings) {}

  /// Returns false, with a fault, if the row takes the map past a limit.
  bool add(const Line& row);
  /// Returns false, and changes nothing, if that would take the map past a limit.
  bool layOut(RowLayout layout);
  /// From now on, cells count from this many columns and rows before the first.
  void setMargin(glm::ivec2 margin) { margin_ = margin; }

  bool empty() const { return rows_.empty(); }
  std::span<const Line> lines() const { return rows_; }
  /// The characters, with short rows filled out with spaces.
  Grid<std::uint8_t> symbols() const;
  /// Whether, with these tab stops, rows of three or more cells never have three side by side.
  bool looksSpaced(int tabStop) const;

  /// Points at a cell, with `around` rows above and below it.
  Place placeOf(glm::ivec2 cell, int around = 0) const;
  /// The character of a cell, in quotes.
  std::string quotedAt(glm::ivec2 cell) const;

  /// For the first tab, if there is one.
  std::optional<Diagnostic> tabFault() const;
  /// For a cell that should be the only one of its kind, `what`, but is not.
  Diagnostic secondFault(const char* code, std::string_view what, glm::ivec2 cell,
                         glm::ivec2 first) const;
  /// For an empty line between the last row and another.
  void reportGap(const Line& gap);

 private:
  template <typename Visit>
  void forEachCell(std::string_view row, RowLayout layout, Visit visit) const;
  size_t columnOf(glm::ivec2 cell) const;
  Place placeOfColumn(int y, size_t column, int around) const;

  Findings& findings_;
  std::vector<Line> rows_;
  size_t width_ = 0;
  RowLayout layout_;
  glm::ivec2 margin_{0};
  bool gapReported_ = false;
};

}  // namespace cub
