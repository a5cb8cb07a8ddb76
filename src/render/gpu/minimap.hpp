#pragma once

#include "render/gpu/renderer.hpp"

namespace cub::gpu {

/// Draws the map around the player in the top-right corner of the bound framebuffer, which is the
/// size of `eyes`.
void drawMinimap(Renderer& renderer, const Level& level, const View& eyes);

}  // namespace cub::gpu
