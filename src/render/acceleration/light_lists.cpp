#include "render/acceleration/light_lists.hpp"

#include <algorithm>

#include "render/acceleration/light_reach.hpp"

namespace cub {

LightLists::LightLists(const Level& level, const Lighting& lighting) {
  for (const Light& light : lighting.lights) {
    for (const Reach& reach : reachOf(level, light))
      entries_.push_back({reach.cell, &light, reach.unobstructed});
  }
  std::ranges::stable_sort(entries_, {}, [](const Entry& entry) {
    return std::tuple(entry.cell.y, entry.cell.x, entry.light->orbit == 0, entry.light->isSteady());
  });
}

std::span<const LightLists::Entry> LightLists::at(glm::ivec2 cell) const {
  return std::ranges::equal_range(entries_, cell, RowOrder(), &Entry::cell);
}

}  // namespace cub
