#pragma once

#include "render/acceleration/distance_field.hpp"
#include "render/view/view.hpp"

namespace cub {

/// A rectangle of pixels, counted from the picture's bottom-left corner as OpenGL does.
struct Tile {
  glm::ivec2 low;
  glm::ivec2 high;
  double start = 0;  ///< No ray of the tile meets anything before this distance.
};

/// Tiles that cover the picture exactly once.
struct TilePlan {
  std::vector<Tile> walked;
  std::vector<Tile> blocksOnly;  ///< Walked too, but no ray of these can meet a panel.
  std::vector<Tile> wallsOnly;   ///< Walked too, but every ray of these meets a block first.
  std::vector<Tile> open;        ///< Every ray of these reaches the floor or the ceiling first.
};

/// Cuts the picture finely where depth changes and coarsely elsewhere, so that most pixels start
/// their walk one step from what they hit.
TilePlan planTiles(const Level& level, const DistanceField& field, const View& view);

}  // namespace cub
