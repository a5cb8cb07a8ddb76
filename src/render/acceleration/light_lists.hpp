#pragma once

#include "render/acceleration/light_reach.hpp"

namespace cub {

/// For each cell, the lights that may reach it.
class LightLists {
 public:
  struct Entry {
    glm::ivec2 cell;
    int light;  ///< Its index in the lighting.
    bool unobstructed;
  };

  LightLists(const Level& level, const Lighting& lighting);

  /// By rows of cells.
  std::span<const Entry> all() const { return entries_; }
  std::span<const Entry> at(glm::ivec2 cell) const;
  Sunshine sunshineAt(glm::ivec2 cell) const {
    return sunshine_.contains(cell) ? sunshine_[cell] : Sunshine::None;
  }

 private:
  Grid<Sunshine> sunshine_;
  std::vector<Entry> entries_;
};

}  // namespace cub
