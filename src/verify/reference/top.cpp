#include "verify/reference/top.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>

#include "verify/reference/maze_decor.hpp"
#include "verify/reference/panels.hpp"
#include "verify/reference/shade.hpp"
#include "world/level/cell_walk.hpp"

namespace cub::reference {
namespace {

constexpr double kPanelThickness = 0.2;
constexpr glm::dvec3 kDark{0.03, 0.03, 0.045};

/// In cells. The shader measures a point from the picture's middle, or from the player.
double errorAt(glm::dvec2 point, glm::dvec2 from) {
  return kOriginError + kDirectionError * glm::distance(point, from);
}

/// A sprite lies on its back; any other panel is a strip. Living enemies are not on the map.
Hit panelFromAbove(glm::ivec2 cell, glm::dvec2 within, double error, const Panel& panel) {
  const glm::dvec2 along = panel.isBillboard() ? glm::dvec2(1, 0) : panel.along;
  const glm::dvec2 extent(panel.width,
                          panel.isBillboard() ? panel.top - panel.bottom : kPanelThickness);
  const glm::dvec2 offset = within - panel.centre;
  const glm::dvec2 uv = glm::dvec2(glm::dot(offset, along), cross2(along, offset)) / extent + 0.5;
  return {.cell = cell,
          .face = kFacePanel,
          .material = panel.material,
          .uv = uv + kExactTieBreak,
          .extent = extent,
          .panel = &panel,
          .uvError = error / extent + kOriginError + 4.0 * kTexelBias};
}

/// `seen` is to the player's right, and ahead.
bool isInSight(const TopView& top, glm::dvec2 seen, double error, Ties& ties) {
  const double halfWidth = seen.y * top.sightSpread;
  const double widthError = error * (1 + top.sightSpread);
  if (seen.y <= 0 || !ties.less(std::abs(seen.x), halfWidth, widthError)) return false;
  // A lookup may round its place to 8 bits even when it takes the nearest texel.
  const int ray = ties.floor((0.5 + 0.5 * seen.x / halfWidth) * kSightRays,
                             0.5 * widthError / halfWidth * kSightRays + 1.0 / 256);
  return ties.less(seen.y, top.sight[std::clamp(ray, 0, kSightRays - 1)], error);
}

/// Whatever their images, walls come out light, floors dark, and the floor in sight warm. High
/// floors are lighter than low ones, and portals violet.
glm::dvec3 chartColour(const Level& level, const Hit& hit, glm::dvec3 surface, bool inSight) {
  if (hit.face == kFaceNothing) return kDark;
  if (hit.face == kFacePanel) return surface;
  if (level.typeAt(hit.cell).shape == Shape::Portal) return {0.65, 0.35, 1};
  if (hit.face != kFaceFloor) return glm::mix(surface, glm::dvec3(0.85), 0.45);
  const glm::dvec3 colour =
      inSight ? glm::mix(surface, glm::dvec3(0.8, 0.66, 0.3), 0.55) * 0.75 : surface * 0.25 + 0.04;
  return colour * std::clamp(1 + 1.3 * level.typeAt(hit.cell).floor, 0.35, 2.2);
}

/// Walls on paper, with the two edges of the view drawn out from the player.
glm::dvec3 planColour(const Hit& hit, glm::dvec3 surface, const TopView& top, glm::dvec2 seen) {
  glm::dvec3 colour = hit.face == kFaceNothing ? kDark : surface;
  if (hit.face == kFaceFloor) colour = 0.74 + surface * 0.8;
  const glm::dvec2 at(std::abs(seen.x), seen.y);
  const glm::dvec2 edge = glm::normalize(glm::dvec2(top.sightSpread, 1));
  const double along = std::clamp(glm::dot(at, edge), 0.0, std::max(2.0, 28 / top.scale));
  return glm::mix(glm::dvec3(0.9, 0.1, 0.1), colour,
                  std::clamp(glm::distance(at, edge * along) * top.scale - 0.4, 0.0, 1.0));
}

glm::dvec3 withPlayerMark(glm::dvec3 colour, glm::dvec2 seen, double scale) {
  // In pixels. The arrow grows with the map, but never shrinks out of sight.
  const glm::dvec2 at = seen * scale;
  const double size = std::max(0.36 * scale, 6.0);
  const double side = 0.92 * std::abs(at.x) + 0.38 * (at.y - size);
  const double notch = -0.4 * std::abs(at.x) - 0.92 * (at.y + 0.4 * size);
  const double outside = std::max(side, notch);
  colour *= std::clamp(outside - 0.75, 0.0, 1.0);
  return glm::mix(glm::dvec3(1, 0.3, 0.22), colour, std::clamp(outside + 0.5, 0.0, 1.0));
}

}  // namespace

Hit lookDown(const Level& level, const View& view, const TopView& top, glm::dvec2 point,
             Ties& ties) {
  const double error = errorAt(point, top.centre);
  const glm::ivec2 cell{ties.floor(point.x, error), ties.floor(point.y, error)};
  if (!level.cells.contains(cell) || level.typeAt(cell).shape == Shape::Outside)
    return {{0, 0}, kFaceNothing, 0, {0, 0}};
  const glm::dvec2 within = point - glm::dvec2(cell);
  const CellType& type = view.scene.typeAt(level, cell);
  const int face = type.isBlock() ? kFaceNorth : kFaceFloor;
  Hit hit{cell, face, type.faces[face], within};
  hit.uvError = glm::dvec2(error);
  // The half of a thin wall's line that lies in this cell.
  const glm::dvec4 toSides = distancesToSides(level, within);
  for (int side = 0; side < 4; ++side) {
    if (type.hasThinWall(side) && ties.less(toSides[side], std::max(1.4 / top.scale, 0.07),
                                            error * glm::length(level.cellSize)))
      hit = {cell + kNeighbours[side], side, type.faces[side], within};
  }
  view.scene.forPanels(level, cell, [&](const Panel& panel) {
    const Hit onPanel = panelFromAbove(cell, within, error, panel);
    if (hit.face != kFacePanel && !panel.hasSides() && isOpaqueAt(level, view, onPanel, ties))
      hit = onPanel;
  });
  return hit;
}

glm::dvec3 shadeTop(const Level& level, const View& view, const TopView& top, const Hit& hit,
                    glm::dvec2 point, Ties& ties, Lean lean) {
  const glm::dvec2 ahead = forwardOf(view.pose.heading);
  const glm::dvec2 offset = (point - view.pose.position) * level.cellSize;
  const glm::dvec2 seen(cross2(ahead, offset), glm::dot(ahead, offset));
  const glm::dvec3 surface = surfaceColour(level, view, hit, {1 / top.scale / hit.extent}, lean);
  if (level.mapStyle == MapStyle::Board) return hit.face == kFaceNothing ? kDark : surface;
  const double error = (errorAt(point, top.centre) + errorAt(point, view.pose.position)) *
                       glm::length(level.cellSize);
  const glm::dvec3 colour =
      level.mapStyle == MapStyle::Chart
          ? chartColour(level, hit, surface, isInSight(top, seen, error, ties))
          : planColour(hit, surface, top, seen);
  // The edges of the marks go from one colour to another within a pixel.
  return withPlayerMark(colour, seen, top.scale) + static_cast<int>(lean) * 2 * error * top.scale;
}

}  // namespace cub::reference
