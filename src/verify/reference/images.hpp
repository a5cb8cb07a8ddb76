#pragma once

#include "render/view/view.hpp"
#include "verify/reference/hit.hpp"

// Colours here run from 0 to 1.
namespace cub::reference {

glm::ivec2 texelOf(glm::dvec2 uv, glm::ivec2 size);
bool isOpaqueTexel(const Image& image, const Hit& hit, Ties& ties);
glm::dvec3 nearestColour(const Image& image, const Hit& hit, Lean lean);

/// `span` is how many texels one pixel covers. Where it is below 1, texels stay square and only
/// their edges blend; above, two mipmaps do, midway between their sizes.
glm::dvec3 filteredColour(const Image& image, std::span<const Image> mipmaps, const Hit& hit,
                          glm::dvec2 span, Lean lean);

}  // namespace cub::reference
