#pragma once

#include <glm/vec4.hpp>

#include "world/level/level.hpp"

namespace cub {

/// The clear part of a mirror's image, where that is a rectangle of one colour.
struct MirrorWindow {
  glm::vec4 bounds;  ///< The least uv, then the greatest. It runs on past an edge that it reaches.
  glm::vec3 tint;
};

/// If all of a level's mirrors have one such image, a ray need not read it.
std::optional<MirrorWindow> mirrorWindowOf(const Level& level);

}  // namespace cub
