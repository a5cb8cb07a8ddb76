#include "plan/top_view.hpp"

#include <glm/common.hpp>

#include <algorithm>

#include "level/cell_walk.hpp"

namespace cub {
namespace {

// A secret wall can stand this many cells from where the field believes it is.
constexpr int kFieldDoubt = 4;

/// How far a ray on the ground gets before a block, a door or a moving wall. Sprites hide nothing.
double sightDistance(const Level& level, const ClearanceField& field, const View& view,
                     glm::dvec2 way, double limit) {
  const glm::dvec2 eye = view.pose.position;
  glm::ivec2 cell = cellOf(eye);
  for (double distance = 0; distance < limit;) {
    if (const int room = field.distanceAt(cell) - kFieldDoubt; room > 1) {
      distance += room / std::max(std::abs(way.x), std::abs(way.y));
      cell = cellOf(eye + way * distance);
      continue;
    }
    const Crossing crossing = leave(cell, eye, way);
    view.scene.forPanels(level, cell, [&](const Panel& panel) {
      const double closing = cross2(way, panel.along);
      if (closing == 0) return;
      const glm::dvec2 toCentre = glm::dvec2(cell) + panel.centre - eye;
      const double toPanel = cross2(toCentre, panel.along) / closing;
      const bool within = std::abs(cross2(toCentre, way) / closing) <= panel.width / 2;
      if (within && toPanel > 0 && toPanel < crossing.distance) limit = std::min(limit, toPanel);
    });
    distance = crossing.distance;
    cell = crossing.next;
    if (view.scene.typeAt(level, cell).isBlock()) return std::min(limit, distance);
  }
  return limit;
}

}  // namespace

double fittingScale(const Level& level, glm::ivec2 size) {
  const glm::dvec2 scales = glm::dvec2(size) / glm::dvec2(level.cells.size());
  const double scale = std::min(scales.x, scales.y);
  return scale > 8 ? std::floor(scale) : scale;  // Whole pixels make the cells all the same size.
}

glm::dvec2 followingCentre(const Level& level, glm::dvec2 player, glm::ivec2 size,
                           double pixelsPerCell) {
  const glm::dvec2 middle = glm::dvec2(level.cells.size()) / 2.0;
  const glm::dvec2 play = glm::max(middle - glm::dvec2(size) / (2 * pixelsPerCell), 0.0);
  return glm::clamp(player, middle - play, middle + play);
}

View seenFromAbove(const Level& level, const ClearanceField& field, View eyes, glm::ivec2 size,
                   glm::dvec2 centre, double pixelsPerCell) {
  TopView top{centre, pixelsPerCell, eyes.size.x / (2 * Camera(eyes).focalLength)};
  const glm::dvec2 reach =
      glm::abs(centre - eyes.pose.position) + glm::dvec2(size) / (2 * pixelsPerCell);
  const glm::dvec2 ahead = forwardOf(eyes.pose.heading);
  const glm::dvec2 right = rightOf(eyes.pose.heading) * top.sightSpread;
  for (int ray = 0; ray < kSightRays; ++ray) {
    const glm::dvec2 way = ahead + right * ((2 * ray + 1.0) / kSightRays - 1);
    top.sight.push_back(
        static_cast<float>(sightDistance(level, field, eyes, way, reach.x + reach.y)));
  }
  eyes.size = size;
  eyes.top = std::move(top);
  return eyes;
}

}  // namespace cub
