#include "render/gpu/panel_table.hpp"

namespace cub::gpu {

PanelTable::PanelTable(const Level& level, const MaterialTextures& materials)
    : materials_(materials) {
  append({}, 0, 0);  // Shaders may read it, so it is a harmless one.
  for (const CellType& type : level.palette) firstOfType_.push_back(add(type.panels, 0));
}

void PanelTable::append(const Panel& panel, int next, int firstSide) {
  texels_.insert(texels_.end(), {{panel.centre, panel.along},
                                 {panel.width, panel.bottom, panel.top, next},
                                 materials_.placeOf(panel.material),
                                 {panel.glow, panel.isGlass, 0, 0},
                                 {panel.facing, firstSide, 0}});
}

/// Enemies in one pose share the panels that hold the images of their sides.
int PanelTable::sidesOf(Panel panel) {
  if (!panel.hasSides()) return 0;
  const auto [known, isNew] = sides_.try_emplace({panel.material, panel.glow}, count());
  for (int side = 0; isNew && side < kSides; ++side, ++panel.material) append(panel, 0, 0);
  return known->second;
}

int PanelTable::add(std::span<const Panel> panels, int rest) {
  for (const Panel& panel : panels) sidesOf(panel);
  const int first = panels.empty() ? rest : count();
  for (const Panel& panel : panels)
    append(panel, &panel == &panels.back() ? rest : count() + 1, sidesOf(panel));
  return first;
}

std::vector<glm::vec4> PanelTable::finish() {
  if (count() > 1 << 16) {
    throw Failure({"limit-moving-things",
                   "more things are in motion than the limit of 65536 panels", "use fewer"});
  }
  texels_.resize((texels_.size() + kRowTexels - 1) / kRowTexels * kRowTexels);
  return std::move(texels_);
}

}  // namespace cub::gpu
