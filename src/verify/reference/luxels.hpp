#pragma once

#include <glm/vec4.hpp>

#include <map>
#include <mutex>

#include "verify/reference/spot.hpp"

namespace cub::reference {

/// The samples of light in one view. It traces each with its own rays when a pixel first needs it.
/// Threads may share it. The level and the view must outlive it.
class Luxels {
 public:
  Luxels(const Level& level, const View& view) : level_(level), view_(view) {}

  /// The direct light at a hit, with the openness as its fourth number.
  glm::dvec4 at(const Lighting& lighting, const Hit& hit, const Spot& spot, Lean lean) const;

 private:
  /// A lattice of luxels, on a surface or through a room's air.
  struct Page {
    glm::dvec3 corner;
    glm::dvec3 across;
    glm::dvec3 down;
    glm::dvec3 up{0};  ///< From one slice of the air to the next.
  };
  /// The room, which page of it, and the lean.
  using Key = std::tuple<int, int, int, const Panel*, double, Lean>;
  struct Traced {
    std::mutex mutex;
    std::map<int, glm::dvec4> luxels;
  };

  glm::dvec4 trace(const Lighting& lighting, const Page& page, Spot spot, glm::ivec3 luxel,
                   Lean lean) const;

  const Level& level_;
  const View& view_;
  mutable std::mutex mutex_;
  mutable std::map<Key, Traced> pages_;
};

}  // namespace cub::reference
