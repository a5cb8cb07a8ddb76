#include "render/gpu/tile_mesh.hpp"

namespace cub::gpu {

TileMesh::TileMesh() {
  glBindVertexArray(layout_.name());
  glBindBuffer(GL_ARRAY_BUFFER, vertices_.name());
  glEnableVertexAttribArray(0);
  glVertexAttribPointer(0, 3, GL_FLOAT, GL_FALSE, 0, nullptr);
}

void TileMesh::draw(std::span<const Tile> tiles, glm::ivec2 pictureSize) const {
  std::vector<glm::vec3> vertices;
  vertices.reserve(6 * tiles.size());
  for (const Tile& tile : tiles) {
    const glm::dvec2 low = glm::dvec2(2 * tile.low) / glm::dvec2(pictureSize) - 1.0;
    const glm::dvec2 high = glm::dvec2(2 * tile.high) / glm::dvec2(pictureSize) - 1.0;
    for (const glm::dvec2 corner : {low, {high.x, low.y}, high, low, high, {low.x, high.y}}) {
      vertices.emplace_back(corner, tile.start);
    }
  }
  glBindVertexArray(layout_.name());
  glBindBuffer(GL_ARRAY_BUFFER, vertices_.name());
  glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(std::span(vertices).size_bytes()),
               vertices.data(), GL_STREAM_DRAW);
  glDrawArrays(GL_TRIANGLES, 0, static_cast<GLsizei>(vertices.size()));
}

}  // namespace cub::gpu
