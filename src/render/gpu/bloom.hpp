#pragma once

#include "render/gpu/quad_mesh.hpp"
#include "render/gpu/shaders.hpp"
#include "render/view/view.hpp"

namespace cub::gpu {

/// Lays bloom and shafts of light over a picture, for views of one size.
class Bloom {
 public:
  explicit Bloom(const View& view);

  static std::vector<Defines> variants(const Defines& levelDefines);

  /// For the caller to draw into. The shafts are black until it does.
  const gl::Canvas& picture() const { return picture_; }
  const gl::Canvas& shafts() const { return shafts_; }

  /// Draws into the bound framebuffer, with the picture's bottom-left corner at `corner`.
  void draw(Shaders& shaders, std::span<const Defines> variants, glm::ivec2 corner);

 private:
  int side_;
  gl::Canvas picture_;
  gl::Canvas shafts_;
  std::array<gl::Canvas, 3> glows_;  ///< From each pass but the last.
  QuadMesh mesh_;
};

}  // namespace cub::gpu
