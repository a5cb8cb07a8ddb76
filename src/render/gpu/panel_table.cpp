#include "render/gpu/panel_table.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace cub::gpu {

PanelTable::PanelTable(const Level& level, MaterialTextures& materials)
    : level_(level),
      materials_(materials),
      raysTurn_(level.hasPassages()),
      texels_{{0.5, -1, 1, kPanelIsLast},
              {1, 0, 0, 1}} {  // Shaders may read it, so it lies outside its cell.
  for (const CellType& type : level.palette) {
    const int first = count();
    for (const Panel& panel : type.panels) append(panel);
    firstOfType_.push_back(endList(first));
  }
}

/// The scene lists an enemy in each cell that it could turn into, but from one eye it shows in
/// fewer.
bool PanelTable::showsInCell(const Panel& panel, glm::dvec2 eyeFromCorner) const {
  const glm::dvec2 toCentre = panel.centre - eyeFromCorner;
  const double distance = glm::length(toCentre);
  if (!panel.hasSides() || distance < 0.02) return true;
  const glm::dvec2 along =
      raysTurn_ ? glm::dvec2(1) : glm::abs(glm::dvec2(toCentre.y, toCentre.x)) / distance;
  const glm::dvec2 gap = glm::abs(panel.centre - 0.5) -
                         along * (panel.width * level_.silhouetteOf(panel, 0).width / 2);
  return std::max(gap.x, gap.y) < 0.51;
}

void PanelTable::append(const Panel& panel) {
  const int page = panel.isBillboard() ? kPageOfAir : -2 * ++flatInList_;
  const int flags =
      (panel.isBillboard() ? kPanelIsBillboard : 0) | (panel.isGlass ? kPanelIsGlass : 0) |
      (panel.isLeaf ? kPanelIsLeaf : 0) |
      (!panel.isBillboard() && level_.silhouetteOf(panel, 0).isSolid ? kPanelIsSolid : 0);
  texels_.emplace_back(panel.centre, panel.width,
                       materials_.surfaceOf(panel, page) << kPanelFlagBits | flags);
  texels_.emplace_back(panel.isBillboard() ? panel.facing : panel.along, panel.bottom, panel.top);
}

int PanelTable::endList(int first) {
  flatInList_ = 0;
  if (first == count()) return 0;
  texels_[texels_.size() - 2].w += kPanelIsLast;
  return first;
}

int PanelTable::add(const Scene::Change& change, glm::dvec2 eyeFromCorner) {
  const int first = count();
  for (const Panel& panel : change.panels) {
    if (showsInCell(panel, eyeFromCorner)) append(panel);
  }
  if (first == count()) return firstOfType(change.type);
  for (const Panel& panel : level_.palette[change.type].panels) append(panel);
  return endList(first);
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
