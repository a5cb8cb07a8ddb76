#pragma once

#include "render/gpu/panel_table.hpp"

namespace cub::gpu {

/// A level's cells and panels as the shaders read them. The level must outlive this.
class MapTextures {
 public:
  MapTextures(const Level& level, MaterialTextures& materials);

  /// Sends only the cells that differ from the last scene's.
  void update(const View& view, MaterialTextures& materials);
  void bind(const gl::Program& program) const;

 private:
  /// A cell's texel of the map, and of the ground.
  using Texels = std::pair<Rgba, std::uint32_t>;

  Texels texelsOf(std::uint8_t type, int firstPanel, std::span<const Panel> added = {}) const;
  void sendCells(CellMap<Texels> changed);

  const Level* level_;
  gl::Texture map_;
  gl::Texture panels_;
  std::optional<gl::Texture> edges_;
  std::optional<gl::Texture> ground_;
  std::vector<Texels> ofType_;
  CellMap<Texels> sentCells_;
  std::vector<glm::vec4> sentPanels_;
};

}  // namespace cub::gpu
