#include "render/acceleration/light_lists.hpp"

#include <algorithm>

namespace cub {

LightLists::LightLists(const Level& level, const Lighting& lighting) {
  if (lighting.sun) sunshine_ = reachOf(level, *lighting.sun);
  for (int light = 0; light < std::ssize(lighting.lights); ++light) {
    for (const Reach& reach : reachOf(level, lighting.lights[light]))
      entries_.push_back({reach.cell, light, reach.unobstructed});
  }
  std::ranges::stable_sort(entries_, RowOrder(), &Entry::cell);
}

std::span<const LightLists::Entry> LightLists::at(glm::ivec2 cell) const {
  return std::ranges::equal_range(entries_, cell, RowOrder(), &Entry::cell);
}

}  // namespace cub
