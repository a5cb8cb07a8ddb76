#pragma once

#include "core/image/image.hpp"
#include "render/view/hit_record.hpp"

namespace cub {

/// All that the GPU makes of a view.
struct Drawing {
  Image picture;
  Image beforeBloom;  ///< Its alpha is lower where the light is brighter than white.
  Grid<HitRecord> hits;

  bool operator==(const Drawing&) const = default;
};

}  // namespace cub
