#pragma once

#include "render/view/view.hpp"

// Lit levels are shaded in linear units, with a gamma of 2. For others these change nothing.
namespace cub::reference {

glm::dvec3 toLinear(const Level& level, const View& view, glm::dvec3 colour);

/// Bright light rolls off instead of clipping, and half a level of noise hides the bands. The
/// pixel is counted from the bottom left. For bloom, alpha falls as the light passes white.
glm::dvec4 toScreen(const Level& level, const View& view, glm::dvec3 light, glm::ivec2 pixel);

}  // namespace cub::reference
