#include "reference/panels.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/gtc/constants.hpp>

#include "level/cell_walk.hpp"
#include "reference/images.hpp"

namespace cub::reference {
namespace {

int sideSeen(glm::dvec2 facing, glm::dvec2 toCentre) {
  const double turn = std::atan2(cross2(toCentre, facing), -glm::dot(toCentre, facing));
  return static_cast<int>(std::lround(turn / glm::two_pi<double>() * kSides) + kSides) % kSides;
}

/// Where the ray meets the panel's plane, whether or not within the panel.
std::optional<Hit> panelHit(const Ray& ray, glm::ivec2 cell, const Panel& panel) {
  const glm::dvec2 toCentre = glm::dvec2(cell) + panel.centre - glm::dvec2(ray.origin);
  if (toCentre == glm::dvec2(0)) return std::nullopt;
  glm::dvec2 along =
      panel.isSprite() ? glm::normalize(glm::dvec2(-toCentre.y, toCentre.x)) : panel.along;
  // From either side, u runs to the right.
  if (cross2(ray.direction, along) < 0) along = -along;

  const double closing = cross2(ray.direction, along);
  if (closing == 0) return std::nullopt;
  const double distance = cross2(toCentre, along) / closing;
  const double across = cross2(toCentre, ray.direction) / closing;
  // A leaf that has slid out of its cell is gone from sight there.
  const glm::dvec2 offCentre = glm::abs(panel.centre + along * across - 0.5);
  if (std::max(offCentre.x, offCentre.y) > 0.5 + 1.0 / 1024) return std::nullopt;
  const glm::dvec2 extent(panel.width, panel.top - panel.bottom);
  const glm::dvec2 uv =
      glm::dvec2(across, panel.top - ray.at(distance).z) / extent + glm::dvec2(0.5, 0);
  const int material = panel.material + (panel.hasSides() ? sideSeen(panel.facing, toCentre) : 0);
  return Hit{cell,   kFacePanel, material, uv + kTieBreak, distance, {-along.y, along.x, 0},
             extent, &panel};
}

}  // namespace

bool isOpaqueAt(const Level& level, const View& view, const Hit& hit) {
  if (std::abs(hit.uv.x - 0.5) > 0.5 || std::abs(hit.uv.y - 0.5) > 0.5) return false;
  return hit.panel->isGlass ||
         nearestColour(level.images[level.imageOf(hit.material, view.time)], hit.uv).a > 0.5;
}

std::optional<Hit> nearestPanel(const Level& level, const View& view, const Ray& ray,
                                glm::ivec2 cell, double after, double limit) {
  std::optional<Hit> nearest;
  view.scene.forPanels(level, cell, [&](const Panel& panel) {
    const std::optional<Hit> hit = panelHit(ray, cell, panel);
    if (!hit || hit->distance <= after || hit->distance >= limit || !isOpaqueAt(level, view, *hit))
      return;
    nearest = hit;
    limit = hit->distance;
  });
  return nearest;
}

}  // namespace cub::reference
