#pragma once

#include "core/image/image.hpp"

namespace cub {

/// Cuts a sheet into frames, by rows. Its size must be a multiple of `grid`.
std::vector<Image> cutSheet(Image sheet, glm::ivec2 grid);

/// Makes each texel wholly opaque or wholly clear. The clear ones take on their neighbours'
/// colours, so that filtering leaves no fringe.
void makeCutOut(Image& image);

/// For art drawn with black as its background: if no texel is clear and the corners are black,
/// makes all black clear, unless that would leave nothing.
void clearBlackBackground(Image& image);

Silhouette silhouetteOf(const Image& image);

}  // namespace cub
