#pragma once

#include "render/gpu/material_textures.hpp"

namespace cub::gpu {

/// One frame's panels, laid out as the shaders read them.
class PanelTable {
 public:
  static constexpr int kRowTexels = 2 * kPanelsInRow;

  /// It begins with panel 0, which stands for none, and then the panels of each type of cell.
  PanelTable(const Level& level, MaterialTextures& materials);

  /// Where the panels of a type of cell start. It is the same in every table of one level.
  int firstOfType(std::uint8_t type) const { return firstOfType_[type]; }

  /// Lists the panels of a changed cell, and returns where they start.
  int add(const Scene::Change& change, glm::dvec2 eyeFromCorner);

  /// Hands over the texels, in whole rows. Throws Failure if there are more panels than a cell can
  /// name.
  std::vector<glm::vec4> finish();

 private:
  int count() const { return static_cast<int>(texels_.size()) / 2; }
  bool showsInCell(const Panel& panel, glm::dvec2 eyeFromCorner) const;
  void append(const Panel& panel);
  int endList(int first);

  const Level& level_;
  MaterialTextures& materials_;
  bool raysTurn_;
  std::vector<glm::vec4> texels_;
  std::vector<int> firstOfType_;
  int flatInList_ = 0;
};

}  // namespace cub::gpu
