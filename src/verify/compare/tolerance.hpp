#pragma once

#include "verify/reference/renderer.hpp"

// What a conforming driver may draw at a pixel: the outcome of any combination of the ties along
// its ray, within the error of each value.
namespace cub {

bool allowsHit(const reference::Renderer& renderer, glm::ivec2 pixel, const HitRecord& hit);
bool allowsColour(const reference::Renderer& renderer, glm::ivec2 pixel, Rgba colour);

}  // namespace cub
