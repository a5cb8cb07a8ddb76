#pragma once

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "world/level/cell_walk.hpp"
#include "world/level/level.hpp"

namespace cub {

/// Seen from above, a band that holds every shadow ray from a room to a light.
class LightPath {
 public:
  /// The sun's rays are followed until they have risen by `climb`.
  LightPath(glm::ivec2 room, const Source& light, double climb) : from_(centreOf(room)) {
    const double length =
        light.isSun() ? std::max(climb / (light.place.z - light.radius), double{kLongestShadow})
                      : 1;
    way_ = glm::dvec2(light.wayFrom({from_, 0})) * length;
    // To the room's corners, and a luxel's rays start a little outside it.
    halfWidth_ = 1.0 + light.radius * length;
  }

  /// Whether a ray may pass within `radius` of a point.
  bool passes(glm::dvec2 point, double radius) const {
    const glm::dvec2 offset = point - from_;
    const double share =
        std::clamp(glm::dot(offset, way_) / std::max(glm::dot(way_, way_), 1e-9), 0.0, 1.0);
    const glm::dvec2 apart = offset - way_ * share;
    return glm::dot(apart, apart) < (halfWidth_ + radius) * (halfWidth_ + radius);
  }
  bool crosses(glm::ivec2 cell) const { return passes(centreOf(cell), 0.71); }

  /// Calls `visit` with at least each cell that has a point within `radius` of a ray.
  template <typename Visit>
  void forCells(double radius, Visit visit) const {
    const int major = std::abs(way_.x) > std::abs(way_.y) ? 0 : 1;
    const double reach = halfWidth_ + radius;
    const glm::ivec2 first = cellOf(glm::min(from_, from_ + way_) - reach);
    const glm::ivec2 last = cellOf(glm::max(from_, from_ + way_) + reach);
    const double slope = way_[major] == 0 ? 0 : way_[1 - major] / way_[major];
    const double spread = reach * std::sqrt(1 + slope * slope) + std::abs(slope) / 2;
    for (glm::ivec2 cell = first; cell[major] <= last[major]; ++cell[major]) {
      const double middle = from_[1 - major] + slope * (cell[major] + 0.5 - from_[major]);
      const glm::ivec2 span =
          glm::clamp(cellOf({middle - spread, middle + spread}), first[1 - major], last[1 - major]);
      for (cell[1 - major] = span.x; cell[1 - major] <= span.y; ++cell[1 - major]) visit(cell);
    }
  }

 private:
  glm::dvec2 from_;
  glm::dvec2 way_{0};
  double halfWidth_ = 0;
};

/// From a level's lowest floor to its highest ceiling.
inline double climbIn(const Level& level) {
  return std::ranges::max(level.palette, {}, &CellType::ceiling).ceiling -
         std::ranges::min(level.palette, {}, &CellType::floor).floor;
}

}  // namespace cub
