#pragma once

#include "world/level/level.hpp"

namespace cub {

/// For each cell, the lights that may reach it. Those that orbit are first, and then those that
/// flicker. The lighting must outlive this.
class LightLists {
 public:
  struct Entry {
    glm::ivec2 cell;
    const Light* light;
    bool unobstructed;
  };

  LightLists(const Level& level, const Lighting& lighting);

  /// By rows of cells.
  std::span<const Entry> all() const { return entries_; }
  std::span<const Entry> at(glm::ivec2 cell) const;

 private:
  std::vector<Entry> entries_;
};

}  // namespace cub
