#include "render/gpu/minimap.hpp"

#include <algorithm>
#include <cmath>

#include "render/top_view/top_view.hpp"

namespace cub::gpu {

void drawMinimap(Renderer& renderer, const Level& level, const View& eyes) {
  constexpr double kMinimapCells = 19;
  const int side = std::min(eyes.size.x, eyes.size.y) / 4;
  if (side < kMinimapCells) return;
  // Thin walls waste no cells, so half as many show as much.
  const double scale =
      std::round(side / kMinimapCells) / roomSize(level) * (level.hasThinWalls() ? 2 : 1);
  renderer.draw(seenFromAbove(level, renderer.field(), eyes, {side, side}, scale), Output::Picture,
                eyes.size - side - side / 16);
}

}  // namespace cub::gpu
