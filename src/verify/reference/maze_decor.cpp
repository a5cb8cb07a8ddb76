#include "verify/reference/maze_decor.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>

namespace cub::reference {
namespace {

using glm::smoothstep;

/// 1 within `width` of an edge, fading where a pixel is wider than that.
double seam(double toEdge, double width, double pixel) {
  return std::clamp((width - toEdge) / std::max(pixel, 1e-5) + 0.5, 0.0, 1.0) * width /
         std::max(width, pixel);
}

glm::dvec3 decoratedWall(const Level& level, glm::dvec3 colour, const Hit& hit, glm::dvec2 span) {
  const bool facesX = hit.normal.x != 0;
  const double width = facesX ? level.cellSize.y : level.cellSize.x;
  const double toEnd = std::min(hit.uv.x, 1 - hit.uv.x) * width;
  double light = (facesX ? 0.88 : 1.05) * glm::mix(1.12, 0.8, hit.uv.y) *
                 (0.86 + 0.14 * smoothstep(0.0, 0.7, toEnd));
  light *= 1 - 0.45 * seam(toEnd, 0.014, span.x * width);
  light *= 1 - 0.5 * seam(1 - hit.uv.y, 0.07, span.y);
  const double rail = seam(std::abs(hit.uv.y - 0.08), 0.008, span.y) +
                      seam(std::abs(hit.uv.y - 0.92), 0.006, span.y);
  return (colour + 0.05) * light + 0.18 * rail;
}

glm::dvec3 decoratedPlane(const Level& level, const Hit& hit, glm::dvec2 span) {
  const glm::dvec2 within(hit.uv.x, hit.face == kFaceFloor ? hit.uv.y : 1 - hit.uv.y);
  const glm::dvec4 toSides = distancesToSides(level, within);
  double light = 1;
  for (int side = 0; side < 4; ++side) {
    if (level.typeAt(hit.cell).hasThinWall(side))
      light *= 0.62 + 0.38 * smoothstep(-0.1, 0.45, toSides[side]);
  }
  const glm::dvec2 pixel = span * level.cellSize;
  const glm::dvec2 offCentre = glm::abs(within - 0.5) * level.cellSize;
  if (hit.face == kFaceCeiling) {
    const double lamp = seam(offCentre.x, 0.16, pixel.x) * seam(offCentre.y, 0.16, pixel.y);
    const double glow = 1 - smoothstep(0.0, 0.9, glm::length(offCentre));
    return glm::mix(glm::dvec3(0.3, 0.31, 0.35) * light + 0.14 * glow, glm::dvec3(1, 0.96, 0.86),
                    lamp);
  }
  // Four tiles to a cell, which blur into one grey in the distance.
  const glm::dvec2 toJoint = glm::min(offCentre, 0.5 * level.cellSize - offCentre);
  const glm::dvec2 sides = glm::sign(within - 0.5) *
                           glm::clamp(2.0 * toJoint / glm::max(pixel, 1e-5), 0.0, 1.0) *
                           glm::clamp(1.5 - 3.0 * span, 0.0, 1.0);
  return glm::dvec3(0.46, 0.44, 0.41) * (1 + 0.13 * sides.x * sides.y) * light;
}

}  // namespace

glm::dvec4 distancesToSides(const Level& level, glm::dvec2 within) {
  const glm::dvec2 size = level.cellSize;
  return {within.y * size.y, (1 - within.x) * size.x, (1 - within.y) * size.y, within.x * size.x};
}

glm::dvec3 decorated(const Level& level, glm::dvec3 colour, const Hit& hit, glm::dvec2 span) {
  return hit.face < kFaceFloor ? decoratedWall(level, colour, hit, span)
                               : decoratedPlane(level, hit, span);
}

}  // namespace cub::reference
