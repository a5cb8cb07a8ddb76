#include "world/formats/cub/cells.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bitset>

#include "world/formats/cub/closure.hpp"
#include "world/formats/cub/legend.hpp"

namespace cub {
namespace {

constexpr std::string_view kWallOrFloor = "a wall where the map needs one, floor elsewhere";

/// Whether a row is all 0 and 1, in a form that compiles to vector instructions.
bool isPlain(std::span<const std::uint8_t> row) {
  std::uint8_t differences = 0;
  for (const std::uint8_t symbol : row) differences |= static_cast<std::uint8_t>(symbol ^ '0');
  return differences <= 1;
}

class CharacterChecker {
 public:
  CharacterChecker(Grid<std::uint8_t>& symbols, const Roles& roles, const MapRows& rows,
                   Findings& findings)
      : symbols_(symbols), roles_(roles), rows_(rows), findings_(findings) {}

  void check() {
    for (int y = 0; y < symbols_.height() && !findings_.isFull(); ++y) {
      const auto row = symbols_.row(y);
      if (isPlain(row)) continue;
      for (int x = 0; x < std::ssize(row); ++x) {
        if (roles_[row[x]] > Role::Start) examine({x, y});
      }
    }
  }

 private:
  void examine(glm::ivec2 cell) {
    const std::uint8_t symbol = symbols_[cell];
    if (symbol == '2' && findings_.isLenient() && isInDoorway(cell)) {
      if (!doorReported_) reportSprite(cell, "a door wherever it stands between two walls");
      doorReported_ = true;
      return;
    }
    if (!reported_[symbol]) report(cell);
    reported_[symbol] = true;
    if (roles_[symbol] == Role::Unknown) symbols_[cell] = openSide(symbols_, cell) ? '1' : '0';
  }

  bool isWall(glm::ivec2 cell) const {
    const Role role = roles_[symbols_[cell]];
    return role == Role::Wall || (role == Role::Unknown && openSide(symbols_, cell));
  }

  /// Between two walls, alone or with a twin, and with a way through.
  bool isInDoorway(glm::ivec2 cell) const {
    if (openSide(symbols_, cell)) return false;
    const auto spans = [&](glm::ivec2 way) {
      const glm::ivec2 through(way.y, way.x);
      const glm::ivec2 next = cell + way;
      return isWall(cell - way) && !isWall(cell + through) && !isWall(cell - through) &&
             (isWall(next) || (symbols_[next] == '2' && isWall(next + way)));
    };
    return std::ranges::any_of(kNeighbours, spans);
  }

  void reportSprite(glm::ivec2 cell, std::string_view guess) {
    findings_.faultOrGuess(
        {"sprite-without-image", "'2' is a sprite, but it has no image",
         findings_.isStrict()
             ? "replace it with 0 or 1; only the 2020 edition, with its R and S lines, has sprites"
             : "add a line like 'S ./sprite.xpm' above the map",
         rows_.placeOf(cell)},
        guess);
  }

  void report(glm::ivec2 cell) {
    const auto symbol = static_cast<char>(symbols_[cell]);
    const std::string name = rows_.quotedAt(cell);
    if (symbol == '2') return reportSprite(cell, kWallOrFloor);
    if (roles_[symbols_[cell]] == Role::Bonus) {
      if (!findings_.isStrict()) return;
      return findings_.fault({"strict-bonus",
                              "the subject does not allow the bonus character " + name,
                              "replace it with 0 or 1", rows_.placeOf(cell)});
    }
    std::string hint = "replace it with 0 or 1";
    if (std::string_view("nsew").contains(symbol))
      hint = "a start is a capital letter; if this is none, " + hint;
    if (!findings_.isStrict() && Legend::canDefine({&symbol, 1}))
      hint += fmt::format(", or give it a meaning with a line like 'cell {} wall image=brick.png'",
                          symbol);
    // All that is beyond ASCII is one symbol.
    findings_.faultOrGuess(
        {"unknown-character", "unknown map character " + name, hint, rows_.placeOf(cell)},
        fmt::format("{}{}", kWallOrFloor,
                    symbols_[cell] == MapRows::kForeign ? ", like all beyond ASCII" : ""));
  }

  Grid<std::uint8_t>& symbols_;
  const Roles& roles_;
  const MapRows& rows_;
  Findings& findings_;
  std::bitset<256> reported_;
  bool doorReported_ = false;
};

}  // namespace

void checkCharacters(Grid<std::uint8_t>& symbols, const Roles& roles, const MapRows& rows,
                     Findings& findings) {
  CharacterChecker(symbols, roles, rows, findings).check();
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
