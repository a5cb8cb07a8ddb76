#include "world/level/scene.hpp"

#include <glm/common.hpp>

#include "world/level/cell_walk.hpp"

namespace cub {

void Scene::addToCell(const Level& level, glm::ivec2 cell, const Panel& panel) {
  changes_.try_emplace(cell, Change{level.cells[cell]}).first->second.panels.push_back(panel);
}

void Scene::add(const Level& level, Panel panel) {
  const glm::dvec2 centre = panel.centre;
  const glm::dvec2 reach =
      (panel.isBillboard() ? glm::dvec2(1) : glm::abs(panel.along)) * (panel.width / 2);
  const glm::ivec2 first = glm::max(cellOf(centre - reach), 0);
  const glm::ivec2 last = glm::min(glm::ivec2(glm::ceil(centre + reach)), level.cells.size()) - 1;
  forEachCell(first, last, [&](glm::ivec2 cell) {
    panel.centre = centre - glm::dvec2(cell);
    if (!typeAt(level, cell).isBlock()) addToCell(level, cell, panel);
  });
}

const CellType& Scene::typeAt(const Level& level, glm::ivec2 cell) const {
  const auto change = changes_.find(cell);
  return change == changes_.end() ? level.typeAt(cell) : level.palette[change->second.type];
}

}  // namespace cub
