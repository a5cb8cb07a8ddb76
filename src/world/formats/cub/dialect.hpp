#pragma once

#include "world/formats/cub/cell_spec.hpp"
#include "world/formats/cub/cells.hpp"
#include "world/formats/cub/elements.hpp"

namespace cub {

/// A header line that has no identifier of ours, parted as `NAME value`, `NAME: value` and so on.
struct ForeignLine {
  Line line;
  std::string_view name;
  std::string_view value;
  bool used = false;

  static ForeignLine from(const Line& line);
  /// Whether other authors call the element by this name, and the value may be one of its kind.
  bool names(Element element) const;
};

/// Keeps the foreign lines of a header until the whole file shows which of them are of use.
class Dialect {
 public:
  Dialect(Findings& findings, ImageLibrary& images) : findings_(findings), images_(images) {}

  void add(const Line& line);

  /// The first line that gives an element, listed as a guess.
  std::optional<ForeignLine> take(Element element);
  /// What lines like `3 ./lamp.xpm` make of the unknown characters on a map, listed as guesses.
  std::map<char, CellSpec> takeArt(const Grid<std::uint8_t>& symbols, const Roles& roles);
  /// Lists the lines that were not taken.
  void skipRest();

 private:
  void list(const ForeignLine& foreign, std::string_view guess);

  Findings& findings_;
  ImageLibrary& images_;
  std::vector<ForeignLine> lines_;
};

}  // namespace cub
