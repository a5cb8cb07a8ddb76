#pragma once

#include "render/acceleration/tiles.hpp"

namespace cub {

/// For each set of needs, the simplest variant of the shader that meets them.
using VariantChoice = std::array<Needs, kNeedsAll + 1>;

/// Roughly what a pixel costs with a variant, in fills.
float costOf(Needs variant);

/// For the view through the eyes. It sweeps each upright strip of the picture, and cuts it where
/// what the rays meet changes enough to pay for the cut.
TilePlan planEyeTiles(const Level& level, const DistanceField& field, const View& view,
                      const VariantChoice& choice);

}  // namespace cub
