#pragma once

#include "render/view/hit_record.hpp"
#include "verify/reference/bloom.hpp"
#include "verify/reference/path.hpp"

namespace cub::reference {

struct Sample {
  HitRecord hit;
  Rgba colour;
  double distance = 0;  ///< From the eye to the hit.
};

std::string describe(const Sample& sample);

/// The picture as it should be. The view's eye must be in an open cell. Points of the picture are
/// in pixels from its top-left corner, so a pixel's centre is at +0.5.
class Renderer {
 public:
  Renderer(const Level& level, const View& view)
      : level_(level), view_(view), camera_(level, view), luxels_(level, view_) {}

  /// Before bloom.
  Sample sample(glm::dvec2 point) const;
  Image render() const;
  /// All black if the view has none.
  Glow shafts(Lean lean) const;
  /// A picture with the view's bloom laid over it, if it has any, and these shafts.
  Image withBloom(Image beforeBloom, const Glow& shafts) const;

  /// From a pixel's centre to each of the rays whose colours it averages.
  std::span<const glm::dvec2> rayOffsets() const;
  /// What one ray sees, with its colour as it goes to the screen.
  Seen look(glm::dvec2 point, Ties& ties, Lean lean) const;
  /// The record of a hit, if its uv were moved by `shift`.
  HitRecord recordOf(const Hit& hit, glm::dvec2 shift = {0, 0}) const;

 private:
  Ray rayThrough(glm::dvec2 point, Ties& ties) const;

  const Level& level_;
  View view_;
  Camera camera_;
  Luxels luxels_;
};

}  // namespace cub::reference
