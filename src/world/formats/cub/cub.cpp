#include "world/formats/cub/cub.hpp"

#include "world/formats/cub/cells.hpp"
#include "world/formats/cub/closure.hpp"
#include "world/formats/cub/finishes.hpp"
#include "world/formats/cub/game_rules.hpp"
#include "world/formats/cub/lights_and_portals.hpp"
#include "world/formats/cub/palette.hpp"
#include "world/formats/cub/row_layout.hpp"
#include "world/formats/cub/sections.hpp"
#include "world/formats/cub/start.hpp"

namespace cub {
namespace {

void addRoles(Roles& roles, const std::map<char, CellSpec>& specs) {
  for (const auto& [symbol, spec] : specs)
    roles[symbol] = isWall(spec.kind) ? Role::Wall : Role::Floor;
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
  addRoles(roles, header.legend().specs());
  return roles;
}

struct CheckedCells {
  Grid<std::uint8_t> symbols;  ///< With guesses made.
  Pose start;
  glm::ivec2 margin{0};
  std::map<char, CellSpec> guessed;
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
std::map<char, CellSpec> cellSpecsOf(const Header& header, const CheckedCells& cells,
                                     ImageLibrary& images) {
  std::map<char, CellSpec> specs = header.legend().specs();
  specs.insert(cells.guessed.begin(), cells.guessed.end());
  specs.insert({{'0', {Kind::Floor}}, {'1', {Kind::Wall}}});
  if (const auto image = header.material(Element::Sprite))
    specs.insert({'2', {.kind = Kind::Sprite, .image = *image}});
  for (const char door : {'D', 'd', '2'}) {
    if (specs.contains(door) || cellsWith(cells.symbols, door, 1).empty()) continue;
    specs[door] = doorSpec(images, header.material(Element::Door));
  }
  return specs;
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
  const std::map<char, CellSpec> specs = cellSpecsOf(header, cells, images);
  Level level{.start = cells.start,
              .windowSize = header.windowSize(),
              .fog = header.legend().fog(),
              .lighting = header.legend().lighting()};
  level.margin = cells.margin;
  level.rules = gameRulesOf(header.legend(), images);
  images.finish(level);
  if (findings.hasFaults()) return std::nullopt;
  buildCells(level, cells.symbols, specs, plainFloor(header, options.swapWalls), rows);
  addLightsAndPortals(level, cells.symbols, specs, rows);
  placeEnemiesAndExits(level, cells.symbols, specs, rows);
  addReliefs(level, images, header.legend().bump(), findings.file());
  return level;
}

}  // namespace cub
