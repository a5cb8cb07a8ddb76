#include "world/formats/cub/lights_and_portals.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "world/formats/cub/cells.hpp"

namespace cub {
namespace {

constexpr size_t kMostLights = 4096;

void addLight(Level& level, glm::ivec2 cell, Light light, const MapRows& rows) {
  Lighting& lighting = level.lighting ? *level.lighting : level.lighting.emplace();
  if (lighting.lights.size() == kMostLights) {
    throw Failure({"limit-lights",
                   fmt::format("the map is past the limit of {} lights", kMostLights), "use fewer",
                   rows.placeOf(cell)});
  }
  const CellType& type = level.typeAt(cell);
  constexpr double kClearance = 0.5 / kHeightSteps;
  light.place = {
      glm::dvec2(cell) + glm::dvec2(light.place),
      std::clamp(type.floor + light.place.z, type.floor + kClearance, type.ceiling - kClearance)};
  light.radius = std::min({light.radius, light.place.z - type.floor, type.ceiling - light.place.z});
  lighting.lights.push_back(light);
}

/// The side of a portal's cell that is its face, as an index into kNeighbours.
int faceOf(const Level& level, glm::ivec2 cell, const MapRows& rows) {
  const auto isOpen = [&](glm::ivec2 way) {
    return level.cells.contains(cell + way) && (!level.typeAt(cell + way).isBlock() ||
                                                level.typeAt(cell + way).shape == Shape::PushWall);
  };
  const auto way = std::ranges::find_if(kNeighbours, isOpen);
  if (std::ranges::count_if(kNeighbours, isOpen) == 1 &&
      level.typeAt(cell + *way).shape != Shape::PushWall)
    return static_cast<int>(way - kNeighbours.begin());
  throw Failure({"portal", "a portal needs floor on one side and walls on the other three",
                 "set it into a wall", rows.placeOf(cell, 1)});
}

void pairPortals(Level& level, std::span<const glm::ivec2> ends, const MapRows& rows) {
  if (ends.size() != 2) {
    throw Failure({"portal", "a portal's character must be on the map exactly twice",
                   "give each pair its own character", rows.placeOf(ends.back())});
  }
  const std::array faces{faceOf(level, ends[0], rows), faceOf(level, ends[1], rows)};
  for (int end = 0; end < 2; ++end) {
    const glm::ivec2 exit = ends[1 - end] + kNeighbours[faces[1 - end]];
    const CellType& before = level.typeAt(ends[end] + kNeighbours[faces[end]]);
    const CellType& after = level.typeAt(exit);
    if (before.ceiling - before.floor != after.ceiling - after.floor) {
      throw Failure({"portal", "the two ends of this portal are not equally tall",
                     "give the cells in front of them the same headroom",
                     rows.placeOf(ends[end], 1)});
    }
    if (level.palette.size() == kMostCellTypes) {
      throw Failure({"limit-cell-types",
                     fmt::format("this portal takes the map past the limit of {} types of cell",
                                 kMostCellTypes),
                     "use fewer", rows.placeOf(ends[end])});
    }
    CellType type = level.typeAt(ends[end]);
    type.shape = Shape::Portal;
    type.floor = before.floor;
    type.ceiling = before.ceiling;
    type.portal = {exit, (faces[1 - end] - faces[end] + 6) % 4, after.floor - before.floor};
    level.cells[ends[end]] = static_cast<std::uint8_t>(level.palette.size());
    level.palette.push_back(type);
  }
}

}  // namespace

void addLightsAndPortals(Level& level, const Grid<std::uint8_t>& symbols,
                         const std::map<char, CellSpec>& specs, const MapRows& rows) {
  for (const auto& [symbol, spec] : specs) {
    if (spec.light) {
      for (const glm::ivec2 cell : cellsWith(symbols, symbol, kMostLights + 1))
        addLight(level, cell, *spec.light, rows);
    }
    if (spec.kind != Kind::Portal) continue;
    if (const auto ends = cellsWith(symbols, symbol, 3); !ends.empty())
      pairPortals(level, ends, rows);
  }
}

}  // namespace cub
