#pragma once

#include <glm/vec3.hpp>

#include <optional>

#include "core/image/image.hpp"

// A relief is a normal map, with red to the right and green up, whose alpha is the gloss.
namespace cub {

constexpr int kLargestRelief =
    1024;  ///< A larger image is sampled down to this many texels a side.

Rgba normalTexel(glm::dvec3 normal, double gloss);

/// From a normal map, with its slopes multiplied by `bump`. Without `gloss` it keeps its alpha.
Image reliefFromNormals(const Image& normals, double bump, std::optional<double> gloss);
/// From an image that tiles, taking what is bright to stand out.
Image reliefFromBrightness(const Image& image, double bump, double gloss);

}  // namespace cub
