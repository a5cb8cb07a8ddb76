#pragma once

#include "render/view/view.hpp"
#include "verify/reference/ties.hpp"

namespace cub::reference {

/// For each of a view's blocks of pixels, counted from the bottom left.
using Glow = Grid<glm::dvec3>;

/// What is laid over a picture: the bloom from its pixels, and its shafts of light, softened.
Glow glowOf(const View& view, const Image& beforeBloom, const Glow& shafts, Lean lean);

/// The colour of one pixel, counted from the top left, under the glow.
glm::dvec3 underGlow(const View& view, const Image& beforeBloom, const Glow& glow, glm::ivec2 pixel,
                     Lean lean);

}  // namespace cub::reference
