#pragma once

#include <glm/vec4.hpp>

#include <span>

#include "gl/texture.hpp"
#include "image/image.hpp"

namespace cub::gpu {

/// Images of any sizes, packed side by side in the layers of one array texture.
class Atlas {
 public:
  explicit Atlas(std::span<const Image> images);

  /// Where an image lies, as the shader's palette holds it.
  glm::vec4 regionOf(int image) const { return regions_[image]; }
  const gl::Texture& texture() const { return texture_; }

 private:
  struct Packing;
  static Packing pack(std::span<const Image> images);
  Atlas(std::span<const Image> images, const Packing& packing);

  gl::Texture texture_;
  std::vector<glm::vec4> regions_;
};

}  // namespace cub::gpu
