#pragma once

#include <glm/vec4.hpp>

#include "render/gl/texture.hpp"
#include "render/view/view.hpp"

namespace cub::gpu {

/// Whether an image is so wide that it is stored with x and y exchanged.
bool isStrip(const Image& image);

/// Whether each of the four plain walls is as large as any image. In the classic look each then has
/// a layer to itself, and fills it.
bool wallsFillLayers(const Level& level);

/// Images of any sizes, packed side by side in the layers of one array texture. For the full look
/// each has borders and mipmaps, laid out as layout.glsl says.
class Atlas {
 public:
  Atlas(const Level& level, Look look);

  Look look() const { return look_; }
  /// Where each image lies, as the shaders take it.
  std::span<const glm::vec4> places() const { return places_; }
  const gl::Texture& texture() const { return texture_; }

 private:
  struct Packing;
  static Packing pack(std::span<const glm::ivec2> sizes, bool snugly);
  Atlas(const Level& level, Look look, const Packing& packing);

  Look look_;
  gl::Texture texture_;
  std::vector<glm::vec4> places_;
};

}  // namespace cub::gpu
