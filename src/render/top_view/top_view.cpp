#include "render/top_view/top_view.hpp"

#include <glm/common.hpp>

#include <algorithm>

#include "world/level/cell_walk.hpp"

namespace cub {
namespace {

// The distance field has each push wall where it began. A ray may start and end anywhere in a cell.
constexpr int kFieldDoubt = kPushWallTravel + 2;

/// How far a ray on the ground gets before a block, a door or a moving wall. Sprites and panes hide
/// nothing.
template <typename Visit>
double sightDistance(const Level& level, const DistanceField& field, const View& view,
                     glm::dvec2 way, double limit, Visit visit) {
  const glm::dvec2 eye = view.pose.position;
  glm::ivec2 cell = cellOf(eye);
  for (double distance = 0; distance < limit;) {
    if (const int room = field.distanceAt(cell) - kFieldDoubt;
        room > 1 && level.mapStyle != MapStyle::Plan) {
      distance += room / std::max(std::abs(way.x), std::abs(way.y));
      cell = cellOf(eye + way * distance);
      continue;
    }
    visit(cell);
    const Crossing crossing = leave(cell, eye, way);
    view.scene.forPanels(level, cell, [&](const Panel& panel) {
      const double closing = cross2(way, panel.along);
      if (closing == 0 || level.typeAt(cell).shape == Shape::Pane) return;
      const glm::dvec2 toCentre = glm::dvec2(cell) + panel.centre - eye;
      const double toPanel = cross2(toCentre, panel.along) / closing;
      const bool within = std::abs(cross2(toCentre, way) / closing) <= panel.width / 2;
      if (within && toPanel > 0 && toPanel < crossing.distance) limit = std::min(limit, toPanel);
    });
    distance = crossing.distance;
    if (level.typeAt(cell).hasThinWall(crossing.side) ||
        view.scene.typeAt(level, crossing.next).isBlock())
      return std::min(limit, distance);
    cell = crossing.next;
  }
  return limit;
}

/// Follows the player, but shows no more than it must beyond the map.
glm::dvec2 followingCentre(const Level& level, glm::dvec2 player, glm::ivec2 size, double scale) {
  const glm::dvec2 middle = glm::dvec2(level.cells.size()) / 2.0;
  const glm::dvec2 play = glm::max(
      middle - static_cast<double>(level.border) - glm::dvec2(size) / (2 * scale * level.cellSize),
      0.0);
  return glm::clamp(player, middle - play, middle + play);
}

}  // namespace

double roomSize(const Level& level) {
  return std::max(1.0, (level.cellSize.x + level.cellSize.y) / 2);
}

double evenScale(double scale) {
  return scale > 8 ? std::floor(scale) : scale;
}

double fittingScale(const Level& level, glm::ivec2 size) {
  // Of a border, a narrow margin is enough.
  const glm::dvec2 cells =
      glm::dvec2(level.cells.size() - 2 * level.border) * (level.border > 0 ? 1.06 : 1);
  const glm::dvec2 scales = glm::dvec2(size) / (cells * level.cellSize);
  return evenScale(std::min(scales.x, scales.y));
}

View seenFromAbove(const Level& level, const DistanceField& field, View eyes, glm::ivec2 size,
                   double scale) {
  // At a round scale, whole rows of pixels would lie exactly on the edges of cells and texels.
  constexpr double kOffEdges = 0.0123;  // In pixels.
  const glm::dvec2 centre = followingCentre(level, eyes.pose.position, size, scale) +
                            kOffEdges / (scale * level.cellSize);
  TopView top{centre, scale, eyes.size.x / (2 * Camera(level, eyes).focalLength),
              std::vector<float>(kSightRays)};
  if (std::optional<Panel> avatar = level.rules.avatar) {
    avatar->centre = eyes.pose.position;
    eyes.scene.add(level, *avatar);
  } else {
    const glm::dvec2 reach =
        glm::abs(centre - eyes.pose.position) * level.cellSize + glm::dvec2(size) / (2 * scale);
    const auto markSeen = [&](glm::ivec2 cell) {
      if (level.mapStyle == MapStyle::Plan) eyes.scene.setType(cell, level.typeAt(cell).inSight);
    };
    const glm::dvec2 ahead = forwardOf(eyes.pose.heading);
    const glm::dvec2 right = rightOf(eyes.pose.heading);
    for (int ray = 0; ray < kSightRays; ++ray) {
      const double across = top.sightSpread * ((2 * ray + 1.0) / kSightRays - 1);
      const glm::dvec2 way = (ahead + right * across) / level.cellSize;
      top.sight[ray] =
          static_cast<float>(sightDistance(level, field, eyes, way, reach.x + reach.y, markSeen));
    }
  }
  eyes.size = size;
  eyes.top = std::move(top);
  return eyes;
}

}  // namespace cub
