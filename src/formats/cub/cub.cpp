#include "formats/cub/cub.hpp"

#include "formats/cub/cast.hpp"
#include "formats/cub/cells.hpp"
#include "formats/cub/fittings.hpp"
#include "formats/cub/palette.hpp"
#include "formats/cub/sections.hpp"

namespace cub {
namespace {

Roles rolesOf(const Header& header, Rules rules) {
  Roles roles;
  roles.fill(Role::Unknown);
  roles[' '] = Role::Outside;
  roles['1'] = Role::Wall;
  roles['0'] = Role::Floor;
  for (const char start : {'N', 'S', 'E', 'W'}) roles[start] = Role::Start;
  roles['D'] = roles['d'] = Role::Bonus;
  if (header.has(Element::Sprite) || (rules == Rules::Strict && header.has(Element::Size))) {
    roles['2'] = Role::Floor;
  }
  for (const auto& [symbol, meaning] : header.legend().meanings()) {
    roles[symbol] = isWall(meaning.kind) ? Role::Wall : Role::Floor;
  }
  return roles;
}

/// The legend, and under it the characters that public maps agree on.
std::map<char, Meaning> meaningsOf(const Header& header, const Grid<std::uint8_t>& symbols,
                                   ImageLibrary& images) {
  std::map<char, Meaning> meanings = header.legend().meanings();
  meanings.insert({{'0', {Kind::Floor}}, {'1', {Kind::Wall}}});
  if (const auto image = header.material(Element::Sprite))
    meanings.insert({'2', {.kind = Kind::Sprite, .image = *image}});
  for (const char door : {'D', 'd'}) {
    if (meanings.contains(door) || cellsWith(symbols, door, 1).empty()) continue;
    meanings[door] = doorMeaning(images, header.material(Element::Door));
  }
  return meanings;
}

CellType plainFloor(const Header& header, bool swapWalls) {
  const auto either = [&](Element preferred, Element other) {
    return header.material(header.has(preferred) ? preferred : other).value();
  };
  CellType type;
  constexpr std::array kWalls{Element::North, Element::East, Element::South, Element::West};
  for (size_t face = 0; face < kWalls.size(); ++face) {
    type.faces[face] = header.material(kWalls[(face + (swapWalls ? 2 : 0)) % 4]).value();
  }
  type.faces[kFaceFloor] = either(Element::FloorImage, Element::Floor);
  type.faces[kFaceCeiling] = either(Element::CeilingImage, Element::Ceiling);
  return type;
}

}  // namespace

std::optional<Level> readCub(std::string_view text, const LoadOptions& options,
                             Findings& findings) {
  ImageLibrary images(findings);
  Header header(findings, images);
  MapRows rows(findings);
  CheckedCells cells;
  if (readSections(text, header, rows, findings)) {
    cells = checkCells(rows, rolesOf(header, options.rules), findings);
  }
  const std::map<char, Meaning> meanings = meaningsOf(header, cells.symbols, images);
  Level level{.start = cells.start,
              .windowSize = header.windowSize(),
              .fog = header.legend().fog(),
              .lighting = header.legend().lighting()};
  level.adventure = adventureOf(header.legend(), images);
  images.finish(level);
  if (findings.hasFaults()) return std::nullopt;
  buildCells(level, cells.symbols, meanings, plainFloor(header, options.swapWalls), rows);
  addFittings(level, cells.symbols, meanings, rows);
  castAdventure(level, cells.symbols, meanings, rows);
  return level;
}

}  // namespace cub
