#pragma once

#include <glm/common.hpp>
#include <glm/vec2.hpp>

namespace cub {

/// An upright rectangle, clear wherever its image is.
struct Panel {
  glm::dvec2 centre{0.5};  ///< From the corner of the cell that lists it.
  glm::dvec2 along{0};     ///< A unit vector; zero for a billboard, which turns to face the viewer.
  double width = 1;
  double bottom = 0;
  double top = 1;
  int material = 0;
  double glow = 0;
  bool isGlass = false;  ///< Where its image is clear, it tints what is behind.
  bool isLeaf = false;   ///< Of a door.
  /// A billboard that faces some way has kSides materials in a row, one for each side seen.
  glm::dvec2 facing{0};
  bool isFlame = false;  ///< A billboard that casts no shadow.

  bool isBillboard() const { return along == glm::dvec2(0); }
  bool hasSides() const { return facing != glm::dvec2(0); }
  /// Whether it is a billboard that casts shadows, as listed in the one cell that has its centre.
  bool isCaster() const { return isBillboard() && !isFlame && glm::floor(centre) == glm::dvec2(0); }
  /// How far a leaf has opened.
  double slid() const { return (centre.x - 0.5) * along.x + (centre.y - 0.5) * along.y; }
  /// Of what a billboard darkens by standing near it.
  double footRadius() const { return 0.15 + 0.4 * width; }
  bool operator==(const Panel&) const = default;
};

/// Keeps a panel off the plane of a wall beside it, by less than the eye can see.
constexpr double kPanelInset = 1.0 / 512;

}  // namespace cub
