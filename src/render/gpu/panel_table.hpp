#pragma once

#include "render/gpu/material_textures.hpp"

namespace cub::gpu {

/// One frame's panels, laid out as the shaders read them.
class PanelTable {
 public:
  static constexpr int kRowTexels = kPanelsInRow * kTexelsInPanel;

  /// It begins with panel 0, which stands for none, and then the panels of each type of cell.
  PanelTable(const Level& level, const MaterialTextures& materials);

  /// Where the panels of a type of cell start. It is the same in every table of one level.
  int firstOfType(std::uint8_t type) const { return firstOfType_[type]; }

  /// Adds a list of panels that leads on to the list `rest`, and returns where it starts.
  int add(std::span<const Panel> panels, int rest);

  /// Hands over the texels, in whole rows. Throws Failure if there are more panels than a cell can
  /// name.
  std::vector<glm::vec4> finish();

 private:
  int count() const { return static_cast<int>(texels_.size()) / kTexelsInPanel; }
  void append(const Panel& panel, int next, int firstSide);
  int sidesOf(Panel panel);

  const MaterialTextures& materials_;
  std::vector<glm::vec4> texels_;
  std::vector<int> firstOfType_;
  std::map<std::pair<int, double>, int> sides_;  ///< By material and glow.
};

}  // namespace cub::gpu
