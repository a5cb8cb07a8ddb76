#pragma once

#include "verify/reference/renderer.hpp"

// What a conforming driver may draw at a pixel: the outcome of any combination of the ties along
// its ray, within the error of each value.
namespace cub {

bool allowsHit(const reference::Renderer& renderer, glm::ivec2 pixel, const HitRecord& hit);
bool allowsColour(const reference::Renderer& renderer, glm::ivec2 pixel, Rgba colour);

/// What a driver may make of a picture by laying bloom and shafts over it. The view and the picture
/// must outlive this.
class BloomTolerance {
 public:
  BloomTolerance(const reference::Renderer& renderer, const View& view, const Image& beforeBloom);

  bool allows(glm::ivec2 pixel, Rgba colour) const;

 private:
  const View& view_;
  const Image& beforeBloom_;
  reference::Glow dark_;
  reference::Glow bright_;
};

}  // namespace cub
