#pragma once

#include "verify/reference/memo.hpp"
#include "verify/reference/spot.hpp"

namespace cub::reference {

/// The light that bounces off surfaces, or comes from the sky or from what glows. Threads may share
/// it. All that it is given must outlive it.
class IndirectLight {
 public:
  IndirectLight(const Level& level, const Scene& scene) : level_(level), scene_(scene) {}

  /// What comes to a spot from the cells around.
  glm::dvec3 gatheredAt(const Lighting& lighting, Spot spot, Lean lean) const;

 private:
  /// The light that each face of a room gives off.
  struct Patches {
    std::array<glm::dvec3, kFaceCount> faces{};
    const Panel* leaf = nullptr;
  };

  Patches patchesOf(const Lighting& lighting, glm::ivec2 room, Lean lean) const;
  glm::dvec3 lightAlong(const Lighting& lighting, const Ray& ray, glm::dvec3 normal, Ties& ties,
                        Lean lean) const;

  const Level& level_;
  const Scene& scene_;
  Memo<std::tuple<int, int, Lean>, Patches> patches_;
};

}  // namespace cub::reference
