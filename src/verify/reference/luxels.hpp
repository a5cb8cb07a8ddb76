#pragma once

#include <glm/mat2x4.hpp>

#include <memory>

#include "verify/reference/billboard_shadows.hpp"
#include "verify/reference/radiosity.hpp"

namespace cub::reference {

/// The light at a place, with the openness as its fourth number. Then how the light changes as
/// relief tilts the surface across its image and down it: its warm half, then its cool half.
using Luxel = glm::dmat2x4;

inline glm::dvec2 halvesOf(glm::dvec3 light) {
  return glm::dvec2(light.r, light.b) + light.g / 2;
}

/// The samples of light in one view. It traces each with its own rays when a pixel first needs it.
/// Threads may share it. The level and the view must outlive it.
class Luxels {
 public:
  Luxels(const Level& level, const View& view)
      : level_(level), view_(view), indirect_(level, view.scene) {}

  /// Blends those round a spot. In the air, the hit is not used.
  Luxel at(const Lighting& lighting, const Hit& hit, const Spot& spot, Lean lean) const;
  /// For a spot too far away to have any. Shadows are hard, and light bounces only off the spot's
  /// own floor and ceiling, which are taken to be lit as it is.
  Luxel tracedAt(const Lighting& lighting, const Spot& spot, Lean lean) const;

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
    std::array<std::optional<glm::dvec3>, size_t{kGatherSide} * kGatherSide> gathered;
    std::map<int, Luxel> luxels;
  };
  struct Shaded {
    Source light;
    std::vector<std::pair<Caster, Stance>> casters;
  };
  struct Surroundings {
    std::vector<Shaded> lights;
    std::vector<Caster> nearby;
  };

  Surroundings surroundingsOf(const Lighting& lighting, glm::ivec2 room) const;
  Spot spotOf(const Page& page, Spot spot, glm::ivec3 luxel) const;
  glm::dvec3 gatheredAt(const Lighting& lighting, const Page& page, Traced& traced,
                        const Spot& spot, glm::ivec3 luxel, Lean lean) const;
  Luxel trace(const Lighting& lighting, const Spot& spot, glm::dvec3 gathered, Lean lean) const;

  const Level& level_;
  const View& view_;
  IndirectLight indirect_;
  Memo<std::pair<int, int>, Surroundings> surroundings_;
  Memo<std::pair<int, int>, std::vector<Source>> farLights_;
  Memo<Key, std::unique_ptr<Traced>> pages_;
};

}  // namespace cub::reference
