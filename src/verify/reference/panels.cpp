#include "verify/reference/panels.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/gtc/constants.hpp>

#include "verify/reference/dda.hpp"
#include "verify/reference/images.hpp"

namespace cub::reference {
namespace {

constexpr double kJustPast = 1 + 1e-5;

int sideSeen(glm::dvec2 facing, glm::dvec2 toCentre, double error, Ties& ties) {
  const double turn = std::atan2(cross2(toCentre, facing), -glm::dot(toCentre, facing));
  const double sides = turn / glm::two_pi<double>() * kSides;
  return (ties.floor(sides + 0.5, 2 * error / glm::length(toCentre)) + kSides) % kSides;
}

}  // namespace

std::optional<Hit> panelHit(const Ray& ray, glm::ivec2 cell, const Panel& panel, Ties& ties) {
  const glm::dvec2 toCentre = glm::dvec2(cell) + panel.centre - glm::dvec2(ray.origin);
  if (toCentre == glm::dvec2(0)) return std::nullopt;
  glm::dvec2 along =
      panel.isBillboard() ? glm::normalize(glm::dvec2(-toCentre.y, toCentre.x)) : panel.along;
  // From either side, u runs to the right.
  if (cross2(ray.direction, along) < 0) along = -along;

  const double closing = cross2(ray.direction, along);
  if (closing == 0) return std::nullopt;
  const double distance = cross2(toCentre, along) / closing;
  const double across = cross2(toCentre, ray.direction) / closing;
  const glm::dvec2 extent(panel.width, panel.top - panel.bottom);
  const glm::dvec2 uv =
      glm::dvec2(across, panel.top - ray.at(distance).z) / extent + glm::dvec2(0.5, 0);
  Hit hit{cell,
          kFacePanel,
          panel.material,
          uv + kExactTieBreak,
          distance,
          {-along.y, along.x, 0},
          extent,
          &panel,
          cell};

  double acrossError = 0;
  if (!ties.isExact()) {
    // A sprite's plane swings as the eye moves, the more so the nearer the eye.
    const double swing = panel.isBillboard() ? 2 + std::abs(across) / glm::length(toCentre) : 1;
    const Approach plane{distance, closing / swing};
    acrossError = errorOf(ray, plane, glm::dot(glm::dvec2(ray.direction), along)) * swing;
    hit.distanceError = errorOf(ray, plane);
    hit.uvError =
        glm::dvec2(acrossError, errorOf(ray, plane, ray.direction.z)) / extent + kOriginError;
  }
  // A leaf that has slid out of its cell is gone from sight there.
  const glm::dvec2 offCentre = glm::abs(panel.centre + along * across - 0.5);
  if (ties.less(0.5 + 1.0 / 1024, std::max(offCentre.x, offCentre.y), acrossError))
    return std::nullopt;
  if (panel.hasSides())
    hit.material += sideSeen(panel.facing, toCentre, ray.errorAt(distance), ties);
  return hit;
}

bool isOpaqueAt(const Level& level, const View& view, const Hit& hit, Ties& ties) {
  for (const int axis : {0, 1}) {
    if (ties.less(0.5, std::abs(hit.uv[axis] - 0.5), hit.uvError[axis])) return false;
  }
  return hit.panel->isGlass ||
         isOpaqueTexel(level.images[level.imageOf(hit.material, view.time)], hit, ties);
}

std::optional<Hit> nearestPanel(const Level& level, const View& view, const Ray& ray,
                                glm::ivec2 cell, const Hit& last, std::array<Approach, 2> limits,
                                Ties& ties) {
  std::optional<Hit> nearest;
  view.scene.forPanels(level, cell, [&](const Panel& panel) {
    const std::optional<Hit> hit = panelHit(ray, cell, panel, ties);
    if (!hit) return;
    const auto isBefore = [&](double distance, double error) {
      return ties.less(hit->distance, distance, hit->distanceError + error);
    };
    // The pane that the ray has just passed is at the very same distance again, in any arithmetic.
    const bool isNear =
        hit->distance != last.distance && std::abs(hit->distance - last.distance * kJustPast) <=
                                              hit->distanceError + last.distanceError;
    if (!ties.decide(hit->distance > last.distance * kJustPast, isNear)) return;
    for (const Approach limit : limits) {
      if (!isBefore(limit.distance, errorOf(ray, {hit->distance, limit.speed}))) return;
    }
    if (nearest && !isBefore(nearest->distance, nearest->distanceError)) return;
    if (isOpaqueAt(level, view, *hit, ties)) nearest = hit;
  });
  return nearest;
}

}  // namespace cub::reference
