#pragma once

#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include "image/image.hpp"

// Colours here run from 0 to 1.
namespace cub::reference {

glm::ivec2 texelOf(glm::dvec2 uv, glm::ivec2 size);
glm::dvec4 nearestColour(const Image& image, glm::dvec2 uv);

/// `span` is how many texels one pixel covers. Where it is below 1, texels stay square and only
/// their edges blend; above, two mipmaps do, midway between their sizes.
glm::dvec3 filteredColour(const Image& image, std::span<const Image> mipmaps, glm::dvec2 uv,
                          glm::dvec2 span);

}  // namespace cub::reference
