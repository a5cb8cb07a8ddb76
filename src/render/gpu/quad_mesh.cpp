#include "render/gpu/quad_mesh.hpp"

#include <bit>

namespace cub::gpu {
namespace {

template <typename Value>
void store(GLenum target, const std::vector<Value>& values, GLenum usage) {
  glBufferData(target, static_cast<GLsizeiptr>(std::span(values).size_bytes()), values.data(),
               usage);
}

}  // namespace

QuadMesh::QuadMesh() {
  glBindVertexArray(layout_.name());
  glBindBuffer(GL_ARRAY_BUFFER, vertexBuffer_.name());
  glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indexBuffer_.name());
  size_t offset = 0;
  for (GLuint attribute = 0; const int floats : {2, 4, 4, 4, 4}) {
    glEnableVertexAttribArray(attribute);
    glVertexAttribPointer(attribute++, floats, GL_FLOAT, GL_FALSE, sizeof(Vertex),
                          std::bit_cast<const void*>(offset));
    offset += floats * sizeof(float);
  }
}

void QuadMesh::draw(std::span<const Quad> quads, glm::ivec2 viewportSize) {
  static constexpr Quad kEmpty{};
  if (quads.empty()) quads = {&kEmpty, 1};
  vertices_.clear();
  for (const Quad& quad : quads) {
    const glm::vec2 low = glm::dvec2(2 * quad.low) / glm::dvec2(viewportSize) - 1.0;
    const glm::vec2 high = glm::dvec2(2 * quad.high) / glm::dvec2(viewportSize) - 1.0;
    for (const glm::vec2 corner : {low, {high.x, low.y}, {low.x, high.y}, high})
      vertices_.push_back({corner, quad.facts});
  }
  glBindVertexArray(layout_.name());
  glBindBuffer(GL_ARRAY_BUFFER, vertexBuffer_.name());
  store(GL_ARRAY_BUFFER, vertices_, GL_STREAM_DRAW);
  if (quads.size() > indexedQuads_) {
    indexedQuads_ = std::bit_ceil(quads.size());
    std::vector<GLuint> indices;
    for (GLuint first = 0; first < 4 * indexedQuads_; first += 4) {
      for (const GLuint corner : {0, 1, 3, 0, 3, 2}) indices.push_back(first + corner);
    }
    store(GL_ELEMENT_ARRAY_BUFFER, indices, GL_STATIC_DRAW);
  }
  glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(6 * quads.size()), GL_UNSIGNED_INT, nullptr);
}

void QuadMesh::draw(std::span<const Quad> quads, const gl::Canvas& canvas) {
  canvas.bind();
  glViewport(0, 0, canvas.size().x, canvas.size().y);
  draw(quads, canvas.size());
}

}  // namespace cub::gpu
