#include "world/formats/cub/row_layout.hpp"

#include <fmt/format.h>

#include <limits>

#include "world/formats/cub/closure.hpp"

namespace cub {
namespace {

/// Of equals, the earlier wins. With a stop of 1 the map is no wider than was checked already.
constexpr std::array kTabStops{4, 8, 2, 1};

RowLayout leastOpenLayout(MapRows& rows, const Roles& roles) {
  RowLayout best;
  size_t fewest = std::numeric_limits<size_t>::max();
  for (const int tabStop : kTabStops) {
    const RowLayout layout{tabStop, rows.looksSpaced(tabStop)};
    if (fewest == 0 || !rows.layOut(layout)) continue;
    const size_t leaks = countLeaks(rows.symbols(), roles);
    if (leaks >= fewest) continue;
    fewest = leaks;
    best = layout;
  }
  return best;
}

}  // namespace

bool settleLayout(MapRows& rows, const Roles& roles, Findings& findings) {
  const std::optional<Diagnostic> tab = rows.tabFault();
  const RowLayout layout = tab ? leastOpenLayout(rows, roles) : RowLayout{0, rows.looksSpaced(0)};
  if (!tab && !layout.spaced) return true;
  rows.layOut(layout);
  if (tab) findings.faultOrGuess(*tab, fmt::format("tab stops {} apart", layout.tabStop));
  if (layout.spaced && (!tab || findings.isLenient())) {
    findings.faultOrGuess(
        {"open-map", "the map is open: it has a space between its cells",
         "remove those spaces: each character is a cell, and a space is the outside",
         rows.placeOf({0, 0}, 1)},
        "read it without them");
  }
  return findings.isLenient();
}

}  // namespace cub
