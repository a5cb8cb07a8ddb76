#pragma once

#include "world/level/level.hpp"

// What the map itself, which does not move, settles about where light can go.
namespace cub {

struct Reach {
  glm::ivec2 cell;
  bool unobstructed;  ///< All of the cell is known to see the light, so no shadow need be traced.
};

/// Every cell that any of the light may ever fall in.
std::vector<Reach> reachOf(const Level& level, const Light& light);

/// How much of a cell the sun may shine on.
enum class Sunshine : std::uint8_t { None, Some, All };

Grid<Sunshine> reachOf(const Level& level, const Sun& sun);

}  // namespace cub
