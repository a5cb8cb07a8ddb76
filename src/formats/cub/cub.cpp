#include "formats/cub/cub.hpp"

#include "formats/cub/cast.hpp"
#include "formats/cub/cells.hpp"
#include "formats/cub/closure.hpp"
#include "formats/cub/fittings.hpp"
#include "formats/cub/palette.hpp"
#include "formats/cub/row_layout.hpp"
#include "formats/cub/sections.hpp"
#include "formats/cub/start.hpp"

namespace cub {
namespace {

void addRoles(Roles& roles, const std::map<char, Meaning>& meanings) {
  for (const auto& [symbol, meaning] : meanings)
    roles[symbol] = isWall(meaning.kind) ? Role::Wall : Role::Floor;
}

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
  addRoles(roles, header.legend().meanings());
  return roles;
}

struct CheckedCells {
  Grid<std::uint8_t> symbols;  ///< With guesses made.
  Pose start;
  glm::ivec2 margin{0};
  std::map<char, Meaning> guessed;
};

CheckedCells checkCells(Header& header, MapRows& rows, Findings& findings) {
  Roles roles = rolesOf(header, findings.rules());
  const bool laidOut = settleLayout(rows, roles, findings);
  CheckedCells cells{rows.symbols()};
  floorEnclosedSpaces(cells.symbols, roles, rows, findings);
  cells.guessed = header.dialect().takeArt(cells.symbols, roles);
  addRoles(roles, cells.guessed);
  cells.start = findStart(cells.symbols, roles, rows, findings);
  checkCharacters(cells.symbols, roles, rows, findings);
  // Otherwise no one can say what lies beside what.
  if (laidOut) cells.margin = closeMap(cells.symbols, roles, rows, findings);
  cells.start.position += cells.margin;
  rows.setMargin(cells.margin);
  return cells;
}

/// The legend, and under it the guesses and the characters that public maps agree on.
std::map<char, Meaning> meaningsOf(const Header& header, const CheckedCells& cells,
                                   ImageLibrary& images) {
  std::map<char, Meaning> meanings = header.legend().meanings();
  meanings.insert(cells.guessed.begin(), cells.guessed.end());
  meanings.insert({{'0', {Kind::Floor}}, {'1', {Kind::Wall}}});
  if (const auto image = header.material(Element::Sprite))
    meanings.insert({'2', {.kind = Kind::Sprite, .image = *image}});
  for (const char door : {'D', 'd', '2'}) {
    if (meanings.contains(door) || cellsWith(cells.symbols, door, 1).empty()) continue;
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
  type.hasSky = header.has(Element::Sky) && !header.has(Element::CeilingImage);
  type.faces[kFaceCeiling] =
      either(type.hasSky ? Element::Sky : Element::CeilingImage, Element::Ceiling);
  return type;
}

}  // namespace

std::optional<Level> readCub(std::string_view text, const LoadOptions& options,
                             Findings& findings) {
  ImageLibrary images(findings, options.readImages);
  Header header(findings, images);
  MapRows rows(findings);
  CheckedCells cells;
  if (readSections(text, header, rows, findings)) cells = checkCells(header, rows, findings);
  header.dialect().skipRest();
  const std::map<char, Meaning> meanings = meaningsOf(header, cells, images);
  Level level{.start = cells.start,
              .windowSize = header.windowSize(),
              .fog = header.legend().fog(),
              .lighting = header.legend().lighting()};
  level.margin = cells.margin;
  level.adventure = adventureOf(header.legend(), images);
  images.finish(level);
  if (findings.hasFaults()) return std::nullopt;
  buildCells(level, cells.symbols, meanings, plainFloor(header, options.swapWalls), rows);
  addFittings(level, cells.symbols, meanings, rows);
  castAdventure(level, cells.symbols, meanings, rows);
  return level;
}

}  // namespace cub
