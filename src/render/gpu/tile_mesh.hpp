#pragma once

#include "render/acceleration/tiles.hpp"
#include "render/gl/object.hpp"

namespace cub::gpu {

/// Draws tiles, as pairs of triangles, with the program in use.
class TileMesh {
 public:
  TileMesh();
  void draw(std::span<const Tile> tiles, glm::ivec2 pictureSize) const;

 private:
  gl::Object<gl::Kind::VertexArray> layout_;
  gl::Object<gl::Kind::Buffer> vertices_;
};

}  // namespace cub::gpu
