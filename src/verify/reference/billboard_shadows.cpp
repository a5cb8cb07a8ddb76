#include "verify/reference/billboard_shadows.hpp"

#include <glm/geometric.hpp>

#include "verify/reference/dda.hpp"
#include "verify/reference/images.hpp"

namespace cub::reference {

std::vector<Caster> castersBetween(const Level& level, const Scene& scene, glm::dvec2 from,
                                   glm::dvec2 to) {
  std::vector<Caster> casters;
  forEachCell(glm::max(cellOf(glm::min(from, to)) - 1, 0),
              glm::min(cellOf(glm::max(from, to)) + 1, level.cells.size() - 1),
              [&](glm::ivec2 cell) {
                scene.forPanels(level, cell, [&](const Panel& panel) {
                  if (panel.isCaster())
                    casters.push_back({&panel, glm::dvec2(cell) + panel.centre});
                });
              });
  return casters;
}

double shareMissing(const Level& level, const Caster& caster, const Stance& stance,
                    const Source& light, glm::dvec3 point, Lean lean) {
  const Panel& panel = *caster.panel;
  const glm::dvec2 way = stance.toLight;
  const glm::dvec3 toLight = light.wayFrom(point);
  const double behind = glm::dot(caster.centre - glm::dvec2(point), way);
  if (behind <= 0) return 1;
  const double closing = glm::dot(glm::dvec2(toLight), way);
  const double along = behind / closing;
  const glm::dvec3 met = point + toLight * along;
  const glm::dvec2 extent(panel.width, panel.top - panel.bottom);
  const glm::dvec2 uv =
      glm::dvec2(cross2(glm::dvec2(met) - caster.centre, way), panel.top - met.z) / extent +
      glm::dvec2(0.5, 0);

  // It fades in from its edges, from its foot and from its furthest.
  const glm::dvec2 blur = (0.05 + 1.2 * light.radius * along) / extent;
  const glm::dvec2 before = 2.0 * uv / blur;
  const glm::dvec2 after = 2.0 * (1.0 - uv) / blur;
  const double fade =
      std::min({before.x, before.y, after.x, after.y + 1, 16 * behind, kLongestShadow - along});
  const double error = 2 * kDirectionError * (1 + behind) * (1 + glm::length(toLight) / closing);
  const double fadeError = 40 * error;
  if (fade < -fadeError) return 1;

  const glm::dvec2 margin = glm::min(0.8 * blur, 0.5);
  const Lookup lookup{glm::clamp(uv, margin, 1.0 - margin), error / extent,
                      blur * glm::dvec2(level.images[stance.image].size())};
  const Lean ofCover = opposite(lean);
  return 1 - filteredColour(level, stance.image, lookup, ofCover).a *
                 std::min(leaning(ofCover, fade, fadeError), 1.0);
}

double opennessBy(const Caster& caster, glm::dvec3 point) {
  const glm::dvec3 apart =
      (point - glm::dvec3(caster.centre, caster.panel->bottom)) / caster.panel->footRadius();
  const double near = std::max(1 - glm::dot(apart, apart), 0.0);
  return 1 - 0.7 * near * near;
}

}  // namespace cub::reference
