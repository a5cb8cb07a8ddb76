#include "world/formats/cub/start.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace cub {
namespace {

constexpr std::string_view kStarts = "NESW";  // In the order of kNeighbours.

/// A character that other authors use for the player, or else the first floor cell.
std::optional<glm::ivec2> likelyStart(const Grid<std::uint8_t>& symbols, const Roles& roles) {
  for (const char symbol : std::string_view("Ppnesw@")) {
    const auto cells = cellsWith(symbols, symbol, 2);
    if (roles[symbol] == Role::Unknown && cells.size() == 1) return cells[0];
  }
  const auto floors = cellsWith(symbols, '0', 1);
  return floors.empty() ? std::nullopt : std::optional(floors[0]);
}

/// The way that a small letter says, or else the one with the longest run of floor.
int likelyWay(const Grid<std::uint8_t>& symbols, glm::ivec2 start) {
  const size_t said = std::string_view("nesw").find(static_cast<char>(symbols[start]));
  if (said != std::string_view::npos) return static_cast<int>(said);
  return std::ranges::max(std::array{0, 1, 2, 3}, {}, [&](int way) {
    int run = 0;
    for (glm::ivec2 cell = start + kNeighbours[way]; symbols.contains(cell) && symbols[cell] == '0';
         cell += kNeighbours[way])
      ++run;
    return run;
  });
}

Pose guessStart(Grid<std::uint8_t>& symbols, const Roles& roles, const MapRows& rows,
                Findings& findings) {
  Diagnostic fault{"no-start", "the map has no start",
                   "put N, S, E or W on a floor cell: the way that the player first faces",
                   rows.placeOf({0, 0})};
  const std::optional<glm::ivec2> cell = likelyStart(symbols, roles);
  if (!cell) {
    findings.fault(std::move(fault));
    return {};
  }
  const int way = likelyWay(symbols, *cell);
  if (findings.isLenient()) {
    fault.place = rows.placeOf(*cell);
    symbols[*cell] = kStarts[way];
  }
  findings.faultOrGuess(std::move(fault), fmt::format("started here, facing {}", kWayNames[way]));
  return {centreOf(*cell), 90.0 * way};
}

}  // namespace

Pose findStart(Grid<std::uint8_t>& symbols, const Roles& roles, const MapRows& rows,
               Findings& findings) {
  std::vector<glm::ivec2> starts;
  std::map<std::uint8_t, size_t> counts;
  for (const char letter : kStarts) {
    const auto cells = cellsWith(symbols, letter, Findings::kMostFaults + 2);
    starts.insert(starts.end(), cells.begin(), cells.end());
    counts[letter] = cells.size();
  }
  if (starts.empty()) return guessStart(symbols, roles, rows, findings);
  std::ranges::sort(starts, RowOrder());
  // A letter that is there many times is likelier an enemy's, as E often is.
  const glm::ivec2 start = std::ranges::min(starts, {}, [&](glm::ivec2 cell) {
    return findings.isLenient() ? counts[symbols[cell]] : 0;
  });
  std::set<std::uint8_t> listed;
  for (const glm::ivec2 cell : starts) {
    if (cell == start || (!listed.insert(symbols[cell]).second && findings.isLenient())) continue;
    findings.faultOrGuess(rows.secondFault("several-starts", "start", cell, start),
                          fmt::format("started at {},{}, and any other {} is floor", start.x,
                                      start.y, rows.quotedAt(cell)));
  }
  return {centreOf(start),
          90.0 * static_cast<double>(kStarts.find(static_cast<char>(symbols[start])))};
}

}  // namespace cub
