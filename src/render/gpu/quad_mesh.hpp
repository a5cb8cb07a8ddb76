#pragma once

#include <glm/vec2.hpp>
#include <glm/vec4.hpp>

#include <array>
#include <span>
#include <vector>

#include "render/gl/canvas.hpp"

namespace cub::gpu {

/// A rectangle of pixels, and what its shaders are told: their attributes after the corner.
struct Quad {
  glm::ivec2 low;
  glm::ivec2 high;
  std::array<glm::vec4, 4> facts{};
};

/// Draws quads, as pairs of triangles, with the program in use.
class QuadMesh {
 public:
  QuadMesh();
  /// With none it still makes a draw, of no pixels, for which the driver readies the program.
  void draw(std::span<const Quad> quads, glm::ivec2 viewportSize);
  /// Into a canvas, which is left bound.
  void draw(std::span<const Quad> quads, const gl::Canvas& canvas);

 private:
  struct Vertex {
    glm::vec2 corner;
    std::array<glm::vec4, 4> facts;
  };

  gl::Object<gl::Kind::VertexArray> layout_;
  gl::Object<gl::Kind::Buffer> vertexBuffer_;
  gl::Object<gl::Kind::Buffer> indexBuffer_;
  std::vector<Vertex> vertices_;
  size_t indexedQuads_ = 0;
};

}  // namespace cub::gpu
