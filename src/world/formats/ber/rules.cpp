#include "world/formats/ber/rules.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bitset>
#include <utility>

#include "world/level/flood.hpp"

namespace cub {
namespace {

constexpr size_t kMostPatrols = 10'000;

/// Returns false if the rows are in no shape to be checked further.
bool readRows(std::string_view text, MapRows& rows, Findings& findings) {
  LineReader lines(text);
  std::optional<Line> gap;
  bool paddingReported = false;
  for (auto line = lines.next(); line && !findings.isFull(); line = lines.next()) {
    const std::string_view row = trimmedEnd(line->text);
    if (row.empty() || (rows.empty() && trimmed(row).starts_with('#'))) {
      if (!gap)
        findings.beyondSubject("spacing", "any line but the map's rows", "remove it", *line, row);
      gap = gap.value_or(*line);
      continue;
    }
    if (gap && !rows.empty()) {
      rows.reportGap(*gap);
      if (!findings.isLenient()) return false;
    }
    gap.reset();
    if (row.size() < line->text.size() && !std::exchange(paddingReported, true)) {
      findings.beyondSubject("spacing", "blanks after a row", "remove them", *line,
                             line->text.substr(row.size()));
    }
    if (!rows.add({row, line->number})) return false;
  }
  if (rows.empty())
    findings.fault({"no-map",
                    "the file holds no map",
                    "draw one with 0, 1, C, E and P",
                    {findings.file(), 1, 1}});
  return !rows.empty();
}

class BoardChecker {
 public:
  BoardChecker(const MapRows& rows, Findings& findings)
      : rows_(rows), findings_(findings), board_{rows.symbols()} {}

  Board check() && {
    const bool rectangular = checkRectangle();
    for (glm::ivec2 cell(0); cell.y < board_.symbols.height() && !findings_.isFull(); ++cell.y) {
      const auto width = static_cast<int>(countCharacters(rows_.lines()[cell.y].text));
      for (cell.x = 0; cell.x < width; ++cell.x) {
        if (board_.symbols[cell] == '1') continue;
        if (rectangular) checkWalledIn(cell);
        if (board_.symbols[cell] != '0') take(cell);
      }
    }
    require(start_.has_value(), "no-start", "start", 'P');
    require(!board_.exits.empty(), "no-exit", "exit", 'E');
    require(board_.collectibles > 0, "no-collectible", "collectible", 'C');
    if (!findings_.hasFaults()) checkPaths();
    return std::move(board_);
  }

 private:
  /// The odd rows out are those that differ from the commonest width.
  bool checkRectangle() {
    std::map<size_t, int> counts;
    for (const Line& row : rows_.lines()) ++counts[countCharacters(row.text)];
    const size_t usual =
        std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; })->first;
    for (int y = 0; y < board_.symbols.height() && !findings_.isFull(); ++y) {
      const size_t width = countCharacters(rows_.lines()[y].text);
      if (width == usual) continue;
      findings_.fault({"not-rectangular",
                       fmt::format("this row has {} cells, where others have {}", width, usual),
                       "make all rows the same length",
                       rows_.placeOf({std::min(width, usual), y}, 1)});
    }
    return counts.size() == 1;
  }

  void checkWalledIn(glm::ivec2 cell) {
    const glm::ivec2 last = board_.symbols.size() - 1;
    if (cell.x > 0 && cell.y > 0 && cell.x < last.x && cell.y < last.y) return;
    const bool sameGap = lastGap_ == cell - glm::ivec2(1, 0) || lastGap_ == cell - glm::ivec2(0, 1);
    lastGap_ = cell;
    if (sameGap || findings_.isFull()) return;
    findings_.fault({"open-map", "the map is open: this cell on its edge is no wall",
                     "wall it all round with 1", rows_.placeOf(cell, 2)});
  }

  void take(glm::ivec2 cell) {
    std::uint8_t& symbol = board_.symbols[cell];
    if (symbol == 'C') {
      ++board_.collectibles;
    } else if (symbol == 'E') {
      if (findings_.isStrict() && !board_.exits.empty() && !findings_.isFull())
        findings_.fault(rows_.secondFault("several-exits", "exit", cell, board_.exits[0]));
      board_.exits.push_back(cell);
    } else {
      symbol == 'P' ? takeStart(cell) : takeEnemy(cell);
      symbol = '0';
    }
  }

  void takeStart(glm::ivec2 cell) {
    if (!start_) {
      start_ = board_.start = cell;
    } else if (!findings_.isFull()) {
      findings_.fault(rows_.secondFault("several-starts", "start", cell, *start_));
    }
  }

  void takeEnemy(glm::ivec2 cell) {
    const std::uint8_t symbol = board_.symbols[cell];
    if (!reported_[symbol]) reportCharacter(cell, symbol);
    reported_[symbol] = true;
    board_.enemies.push_back(cell);
    if (board_.enemies.size() <= kMostPatrols) return;
    throw Failure({"limit-enemies",
                   fmt::format("the map is past the limit of {} enemies", kMostPatrols),
                   "use fewer", rows_.placeOf(cell)});
  }

  void reportCharacter(glm::ivec2 cell, std::uint8_t symbol) {
    const Line& row = rows_.lines()[cell.y];
    const bool letter = (symbol | 0x20) >= 'a' && (symbol | 0x20) <= 'z';
    Diagnostic unknown{"unknown-character", "unknown map character " + rows_.quotedAt(cell),
                       findings_.isStrict() ? "use only 0, 1, C, E and P"
                                            : "use 0, 1, C, E, P, and M or X for an enemy",
                       rows_.placeOf(cell)};
    if (symbol == 'M' || symbol == 'X') {
      findings_.beyondSubject("bonus", "enemies", "make it 0", row, characterAt(row.text, cell.x));
    } else if (symbol == '\t') {
      findings_.fault(rows_.tabFault().value_or(unknown));
    } else if (letter) {
      findings_.faultOrGuess(std::move(unknown), "an enemy");
    } else {
      findings_.fault(std::move(unknown));
    }
  }

  void require(bool present, const char* code, std::string_view what, char symbol) {
    if (present || findings_.isFull()) return;
    findings_.fault({code, fmt::format("the map has no {}", what),
                     fmt::format("put {} on a floor cell", symbol), rows_.placeOf({0, 0})});
  }

  /// The collectibles that cannot be reached, as far as they can be reported, and the first exit if
  /// none can.
  std::vector<glm::ivec2> outOfReach(bool exitsAreSolid) const {
    Grid<std::uint8_t> left = board_.symbols;
    bool exitReached = false;
    flood(left.size(), board_.start, [&](glm::ivec2 cell, int /*moves*/) {
      const std::uint8_t symbol = std::exchange(left[cell], '0');
      exitReached = exitReached || symbol == 'E';
      return symbol != '1' && (symbol != 'E' || !exitsAreSolid);
    });
    std::vector<glm::ivec2> cells;
    for (glm::ivec2 cell(0); cell.y < left.height(); ++cell.y) {
      for (cell.x = 0; cell.x < left.width() && cells.size() <= Findings::kMostFaults; ++cell.x) {
        if (left[cell] == 'C') cells.push_back(cell);
      }
    }
    if (!exitReached) cells.push_back(board_.exits[0]);
    return cells;
  }

  void checkPaths() {
    const std::vector<glm::ivec2> cells = outOfReach(true);
    if (cells.empty()) return;
    const bool isWalledOff = !outOfReach(false).empty();
    for (const glm::ivec2 cell : cells) {
      const std::string what = board_.symbols[cell] == 'C' ? "collectible" : "exit";
      Diagnostic fault{
          "unreachable-" + what,
          fmt::format("the {} at {},{} cannot be reached from the start", what, cell.x, cell.y),
          "open a way to it", rows_.placeOf(cell, 2)};
      if (isWalledOff) {
        findings_.fault(std::move(fault));
        continue;
      }
      fault.hint += " that crosses no exit: an exit is solid until all is collected";
      findings_.faultOrGuess(std::move(fault), "the player may cross a shut exit");
      if (findings_.isLenient()) return;
    }
  }

  const MapRows& rows_;
  Findings& findings_;
  Board board_;
  std::optional<glm::ivec2> start_;
  std::optional<glm::ivec2> lastGap_;
  std::bitset<256> reported_;
};

}  // namespace

Board readBoard(std::string_view text, Findings& findings) {
  MapRows rows(findings);
  return readRows(text, rows, findings) ? BoardChecker(rows, findings).check() : Board{};
}

}  // namespace cub
