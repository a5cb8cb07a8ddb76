#include "formats/cub/cub.hpp"

#include "formats/cub/cells.hpp"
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
  return roles;
}

CellType plainFloor(const Header& header, bool swapWalls) {
  const auto either = [&](Element preferred, Element other) {
    return header.material(header.has(preferred) ? preferred : other);
  };
  CellType type;
  type.faces[kFaceNorth] = header.material(swapWalls ? Element::South : Element::North);
  type.faces[kFaceSouth] = header.material(swapWalls ? Element::North : Element::South);
  type.faces[kFaceEast] = header.material(swapWalls ? Element::West : Element::East);
  type.faces[kFaceWest] = header.material(swapWalls ? Element::East : Element::West);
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
  Level level{
      .images = images.decodeAll(), .start = cells.start, .windowSize = header.windowSize()};
  if (findings.hasFaults()) return std::nullopt;

  level.palette.assign(3, plainFloor(header, options.swapWalls));
  level.palette[1].shape = Shape::Wall;
  level.palette[2].shape = Shape::Outside;
  level.cells = std::move(cells.symbols);
  for (std::uint8_t& cell : level.cells.values()) cell = cell == ' ' ? 2 : cell == '1';
  return level;
}

}  // namespace cub
