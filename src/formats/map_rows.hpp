#pragma once

#include "formats/findings.hpp"

namespace cub {

/// The lines of a map drawn in text, one character a cell.
class MapRows {
 public:
  /// Stands for any character beyond ASCII in `symbols()`.
  static constexpr std::uint8_t kForeign = 0x80;

  explicit MapRows(Findings& findings) : findings_(findings) {}

  /// Returns false, with a fault, if the row takes the map past a limit.
  bool add(const Line& row);

  bool empty() const { return rows_.empty(); }
  std::span<const Line> lines() const { return rows_; }
  /// The characters, with short rows filled out with spaces.
  Grid<std::uint8_t> symbols() const;

  /// Points at a cell, with `around` rows above and below it.
  Place placeOf(glm::ivec2 cell, int around = 0) const;
  void reportTab(glm::ivec2 cell) const;
  /// For a cell that should be the only one of its kind, `what`, but is not.
  void reportSecond(const char* code, std::string_view what, glm::ivec2 cell,
                    glm::ivec2 first) const;
  /// For an empty line between the last row and another.
  void reportGap(const Line& gap) const;

  /// The character of a cell, in quotes.
  std::string quotedAt(glm::ivec2 cell) const;

 private:
  Findings& findings_;
  std::vector<Line> rows_;
  size_t width_ = 0;
};

}  // namespace cub
