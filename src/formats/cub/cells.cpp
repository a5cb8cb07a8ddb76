#include "formats/cub/cells.hpp"

#include <fmt/core.h>

#include <bitset>

namespace cub {
namespace {

class CellChecker {
 public:
  CellChecker(const MapRows& rows, const Roles& roles, Findings& findings)
      : rows_(rows), roles_(roles), findings_(findings), symbols_(rows.symbols()) {}

  CheckedCells check() && {
    for (int y = 0; y < symbols_.height() && !findings_.isFull(); ++y) {
      const auto row = symbols_.row(y);
      for (int x = 0; x < std::ssize(row); ++x) {
        if (roles_[row[x]] > Role::Outside) examine({x, y});
      }
    }
    if (!start_) {
      findings_.fault({"no-start", "the map has no start",
                       "put N, S, E or W on a floor cell: the way that the player first faces",
                       rows_.placeOf({0, 0})});
    }
    // With a tab in a row, no one can say what lies beside what.
    if (!reported_['\t']) findLeaks();
    return {std::move(symbols_), pose_};
  }

 private:
  void examine(glm::ivec2 cell) {
    const std::uint8_t symbol = symbols_[cell];
    if (roles_[symbol] == Role::Start) return takeStart(cell);
    if (!reported_[symbol]) reportCharacter(cell);
    reported_[symbol] = true;
    if (roles_[symbol] == Role::Unknown) symbols_[cell] = openSide(cell) ? '1' : '0';
  }

  void takeStart(glm::ivec2 cell) {
    if (!start_) {
      start_ = cell;
      const size_t quarter = std::string_view("NESW").find(static_cast<char>(symbols_[cell]));
      pose_ = {centreOf(cell), 90.0 * static_cast<double>(quarter)};
    } else {
      rows_.reportSecond("several-starts", "start", cell, *start_);
    }
  }

  void reportCharacter(glm::ivec2 cell) {
    const std::uint8_t symbol = symbols_[cell];
    const std::string name = rows_.quotedAt(cell);
    constexpr std::string_view kGuess = "a wall where the map needs one, floor elsewhere";
    if (symbol == '\t') {
      rows_.reportTab(cell);
    } else if (roles_[symbol] == Role::Bonus) {
      const Line& row = rows_.lines()[cell.y];
      findings_.beyondSubject("bonus", "the bonus character " + name, "replace it with 0 or 1", row,
                              characterAt(row.text, cell.x));
    } else if (symbol == '2') {
      findings_.faultOrGuess(
          {"sprite-without-image", "'2' is a sprite, but it has no image",
           "add a line like 'S ./sprite.xpm' above the map, or guess with --lenient",
           rows_.placeOf(cell)},
          kGuess);
    } else {
      const bool lowerStart =
          std::string_view("nsew").find(static_cast<char>(symbol)) != std::string_view::npos;
      findings_.faultOrGuess(
          {"unknown-character", "unknown map character " + name,
           fmt::format(
               "{}give it a meaning with a line like 'cell {} wall image=brick.png', replace it "
               "with 0 or 1, or guess with --lenient",
               lowerStart ? "a start is a capital letter; if this is none, " : "",
               symbol > ' ' && symbol <= '~' && symbol != '#' ? static_cast<char>(symbol) : 'B'),
           rows_.placeOf(cell)},
          kGuess);
    }
  }

  /// A side, as an index into kNeighbours, on which the cell touches a space or the outside.
  std::optional<int> openSide(glm::ivec2 cell) const {
    for (int side = 0; side < 4; ++side) {
      const glm::ivec2 next = cell + kNeighbours[side];
      if (!symbols_.contains(next) || symbols_[next] == ' ') return side;
    }
    return std::nullopt;
  }

  bool leaks(glm::ivec2 cell) const {
    return symbols_.contains(cell) && roles_[symbols_[cell]] != Role::Wall &&
           symbols_[cell] != ' ' && openSide(cell);
  }

  /// A row that has no space in, above or below it can leak only at its ends.
  bool isInterior(int y) const {
    if (y == 0 || y + 1 == symbols_.height()) return false;
    const auto* above = reinterpret_cast<const char*>(symbols_.row(y - 1).data());
    return std::string_view(above, size_t{3} * symbols_.width()).find(' ') ==
           std::string_view::npos;
  }

  void findLeaks() {
    for (int y = 0; y < symbols_.height(); ++y) {
      const int stride = isInterior(y) ? std::max(symbols_.width() - 1, 1) : 1;
      for (int x = 0; x < symbols_.width() && !findings_.isFull(); x += stride) {
        // One gap is one fault, however many cells it spans.
        if (leaks({x, y}) && !leaks({x - 1, y}) && !leaks({x - 1, y - 1}) && !leaks({x, y - 1}) &&
            !leaks({x + 1, y - 1})) {
          reportLeak({x, y});
        }
      }
    }
  }

  void reportLeak(glm::ivec2 cell) {
    findings_.fault({"open-map",
                     fmt::format("the map is open: this cell has no wall to its {}",
                                 kWayNames[openSide(cell).value_or(0)]),
                     "close the gap with 1; no floor may touch a space or the outside",
                     rows_.placeOf(cell, 2)});
  }

  const MapRows& rows_;
  const Roles& roles_;
  Findings& findings_;
  Grid<std::uint8_t> symbols_;
  std::bitset<256> reported_;
  std::optional<glm::ivec2> start_;
  Pose pose_;
};

}  // namespace

CheckedCells checkCells(const MapRows& rows, const Roles& roles, Findings& findings) {
  return CellChecker(rows, roles, findings).check();
}

std::vector<glm::ivec2> cellsWith(const Grid<std::uint8_t>& symbols, char symbol, size_t most) {
  const std::string_view drawn(reinterpret_cast<const char*>(symbols.values().data()),
                               symbols.values().size());
  std::vector<glm::ivec2> cells;
  for (size_t at = drawn.find(symbol); at != std::string_view::npos && cells.size() < most;
       at = drawn.find(symbol, at + 1)) {
    cells.emplace_back(at % symbols.width(), at / symbols.width());
  }
  return cells;
}

}  // namespace cub
