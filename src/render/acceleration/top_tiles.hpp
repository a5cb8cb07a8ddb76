#pragma once

#include "render/acceleration/tiles.hpp"

namespace cub {

/// For the view from above, it sets apart the pixels that may show a panel, and those off the map.
std::vector<Tile> planTopTiles(const Level& level, const View& view, const TopView& top);

}  // namespace cub
