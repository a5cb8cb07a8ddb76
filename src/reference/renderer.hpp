#pragma once

#include "level/level.hpp"
#include "view/hit_record.hpp"
#include "view/view.hpp"

namespace cub::reference {

struct Sample {
  HitRecord hit;
  Rgba colour;
  double distance = 0;  ///< From the eye to the hit.
};

std::string describe(const Sample& sample);

/// The picture as it should be. The view's eye must be in an open cell.
class Renderer {
 public:
  Renderer(const Level& level, const View& view)
      : level_(level), view_(view), camera_(level, view) {}

  /// What is seen at a point of the picture; a pixel's centre is at +0.5.
  Sample sample(glm::dvec2 point) const;
  Image render() const;

 private:
  const Level& level_;
  View view_;
  Camera camera_;
};

}  // namespace cub::reference
