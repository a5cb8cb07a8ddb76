#include "world/formats/cub/closure.hpp"

#include <fmt/format.h>
#include <glm/common.hpp>

#include <algorithm>
#include <deque>

#include "core/base/limits.hpp"

namespace cub {
namespace {

using Symbols = Grid<std::uint8_t>;

constexpr int kMostListedGaps = 50;
constexpr std::uint8_t kOpenAir = 0;  // No text holds it.

bool leaks(const Symbols& symbols, const Roles& roles, glm::ivec2 cell) {
  if (!symbols.contains(cell)) return false;
  const Role role = roles[symbols[cell]];
  return role != Role::Wall && role != Role::Outside && role != Role::Unknown &&
         openSide(symbols, cell);
}

/// A row that has no space in, above or below it can leak only at its ends.
bool isInterior(const Symbols& symbols, int y) {
  if (y == 0 || y + 1 == symbols.height()) return false;
  const auto* above = reinterpret_cast<const char*>(symbols.row(y - 1).data());
  return !std::string_view(above, size_t{3} * symbols.width()).contains(' ');
}

template <typename Visit>
void forEachLeak(const Symbols& symbols, const Roles& roles, Visit visit) {
  for (int y = 0; y < symbols.height(); ++y) {
    const int stride = isInterior(symbols, y) ? std::max(symbols.width() - 1, 1) : 1;
    for (int x = 0; x < symbols.width(); x += stride) {
      if (leaks(symbols, roles, {x, y})) visit(glm::ivec2(x, y));
    }
  }
}

/// Gives a symbol to a space and to all that join it.
void fillSpaces(Symbols& symbols, glm::ivec2 start, std::uint8_t symbol) {
  std::deque<glm::ivec2> frontier;
  const auto reach = [&](glm::ivec2 cell) {
    if (!symbols.contains(cell) || symbols[cell] != ' ') return;
    symbols[cell] = symbol;
    frontier.push_back(cell);
  };
  for (reach(start); !frontier.empty(); frontier.pop_front()) {
    for (const glm::ivec2 way : kNeighbours) reach(frontier.front() + way);
  }
}

/// Reports gaps one by one, but lists only so many guesses: the last speaks for the rest.
class GapList {
 public:
  GapList(const MapRows& rows, Findings& findings, std::string_view guess)
      : rows_(rows), findings_(findings), guess_(guess) {}

  void add(glm::ivec2 cell, int side) {
    if (findings_.isFull() || count_ == kMostListedGaps) return;
    findings_.faultOrGuess(
        {"open-map",
         fmt::format("the map is open: this cell has no wall to its {}", kWayNames[side]),
         "close the gap with 1; no floor may touch a space or the outside", rows_.placeOf(cell, 2)},
        fmt::format("{}{}", guess_,
                    ++count_ == kMostListedGaps ? ", and likewise at every later gap" : ""));
  }

 private:
  const MapRows& rows_;
  Findings& findings_;
  std::string_view guess_;
  int count_ = 0;
};

/// A copy that spans from `low` to `high`, with a wall in each space around a leak.
Symbols walledIn(const Symbols& symbols, const Roles& roles, glm::ivec2 low, glm::ivec2 high) {
  Symbols walled(high - low + 1, ' ');
  for (int y = 0; y < symbols.height(); ++y)
    std::ranges::copy(symbols.row(y), &walled[glm::ivec2(0, y) - low]);
  forEachLeak(symbols, roles, [&](glm::ivec2 cell) {
    for (int around = 0; around < 9; ++around) {
      std::uint8_t& symbol = walled[cell - low + glm::ivec2(around % 3, around / 3) - 1];
      if (symbol == ' ') symbol = '1';
    }
  });
  return walled;
}

}  // namespace

std::optional<int> openSide(const Symbols& symbols, glm::ivec2 cell) {
  for (int side = 0; side < 4; ++side) {
    const glm::ivec2 next = cell + kNeighbours[side];
    if (!symbols.contains(next) || symbols[next] == ' ') return side;
  }
  return std::nullopt;
}

bool touchesOutside(const Symbols& symbols, char symbol) {
  Roles roles{};
  roles.fill(Role::Wall);
  roles[symbol] = Role::Floor;
  return countLeaks(symbols, roles) > 0;
}

size_t countLeaks(const Symbols& symbols, const Roles& roles) {
  size_t count = 0;
  forEachLeak(symbols, roles, [&](glm::ivec2 /*cell*/) { ++count; });
  return count;
}

void floorEnclosedSpaces(Symbols& symbols, const Roles& roles, const MapRows& rows,
                         Findings& findings) {
  if (!findings.isLenient() || countLeaks(symbols, roles) == 0) return;
  Symbols floored = symbols;
  for (int x = 0; x < floored.width(); ++x) {
    for (const int y : {0, floored.height() - 1}) fillSpaces(floored, {x, y}, kOpenAir);
  }
  for (int y = 0; y < floored.height(); ++y) {
    for (const int x : {0, floored.width() - 1}) fillSpaces(floored, {x, y}, kOpenAir);
  }
  GapList gaps(rows, findings, "the spaces there are walled in, so they are floor");
  forEachLeak(symbols, roles, [&](glm::ivec2 cell) {
    for (int side = 0; side < 4; ++side) {
      const glm::ivec2 next = cell + kNeighbours[side];
      if (!floored.contains(next) || floored[next] != ' ') continue;
      gaps.add(cell, side);
      fillSpaces(floored, next, '0');
    }
  });
  std::ranges::replace(floored.values(), kOpenAir, std::uint8_t{' '});
  symbols = std::move(floored);
}

glm::ivec2 closeMap(Symbols& symbols, const Roles& roles, const MapRows& rows, Findings& findings) {
  GapList gaps(rows, findings, "added a wall there");
  std::optional<glm::ivec2> lastLeak;
  glm::ivec2 low(0);
  glm::ivec2 high = symbols.size() - 1;
  forEachLeak(symbols, roles, [&](glm::ivec2 cell) {
    lastLeak = cell;
    low = glm::min(low, cell - 1);
    high = glm::max(high, cell + 1);
    // One gap is one fault, however many cells it spans.
    constexpr std::array<glm::ivec2, 4> kEarlier{{{-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};
    if (std::ranges::none_of(kEarlier,
                             [&](glm::ivec2 way) { return leaks(symbols, roles, cell + way); }))
      gaps.add(cell, openSide(symbols, cell).value_or(0));
  });
  if (!lastLeak || !findings.isLenient()) return {0, 0};
  const glm::ivec2 size = high - low + 1;
  const bool tooLong = std::max(size.x, size.y) > kMaxMapSide;
  if (tooLong || std::int64_t{size.x} * size.y > kMaxMapCells) {
    throw Failure({tooLong ? "limit-map-side" : "limit-map-cells",
                   fmt::format("walled in, the map would be {}x{}: the limit is {} cells a side "
                               "and {} million in all",
                               size.x, size.y, kMaxMapSide, kMaxMapCells / 1'000'000),
                   "make it smaller", rows.placeOf(*lastLeak)});
  }
  symbols = walledIn(symbols, roles, low, high);
  return -low;
}

}  // namespace cub
