#pragma once

#include "world/level/level.hpp"

namespace cub {

/// How the world at one moment differs from its level: all that has opened, moved or gone.
class Scene {
 public:
  struct Change {
    std::uint8_t type;
    std::vector<Panel> panels;  ///< Besides those of the type.

    bool operator==(const Change&) const = default;
  };

  void setType(glm::ivec2 cell, std::uint8_t type) { changes_[cell].type = type; }
  /// Shows the part of a panel that is in one cell. Its centre is from that cell's corner.
  void addToCell(const Level& level, glm::ivec2 cell, const Panel& panel);
  /// Shows all of a panel. Its centre is from the map's corner.
  void add(const Level& level, Panel panel);

  void addLight(const Source& light) { lights_.push_back(light); }

  /// Those that things carry.
  const std::vector<Source>& lights() const { return lights_; }
  const CellMap<Change>& changes() const { return changes_; }
  const CellType& typeAt(const Level& level, glm::ivec2 cell) const;

  /// Calls `visit` with each panel of a cell: those that were added, then those of its type.
  template <typename Visit>
  void forPanels(const Level& level, glm::ivec2 cell, Visit visit) const {
    if (const auto change = changes_.find(cell); change != changes_.end()) {
      for (const Panel& panel : change->second.panels) visit(panel);
    }
    for (const Panel& panel : typeAt(level, cell).panels) visit(panel);
  }

  bool operator==(const Scene&) const = default;

 private:
  CellMap<Change> changes_;
  std::vector<Source> lights_;
};

}  // namespace cub
