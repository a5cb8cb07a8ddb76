#pragma once

#include <glm/ext/vector_uint4_sized.hpp>

#include <algorithm>

#include "core/base/grid.hpp"

namespace cub {

/// Red, green, blue and opacity, not premultiplied.
using Rgba = glm::u8vec4;
using Image = Grid<Rgba>;

inline bool isClear(Rgba texel) {
  return texel.a < 128;
}

/// Bounds what is not clear in an image, in shares of its size.
struct Silhouette {
  double width = 1;      ///< About the middle.
  double height = 1;     ///< From the bottom.
  bool isSolid = false;  ///< Nothing at all is clear.

  /// What bounds both.
  Silhouette operator|(const Silhouette& other) const {
    return {std::max(width, other.width), std::max(height, other.height), isSolid && other.isSolid};
  }
  bool operator==(const Silhouette&) const = default;
};

}  // namespace cub
