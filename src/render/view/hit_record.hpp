#pragma once

#include <glm/vec2.hpp>

#include <string>

namespace cub {

/// What a pixel shows, in the terms on which the two renderers must agree exactly.
struct HitRecord {
  static constexpr int kUnwritten = -1;

  glm::ivec2 cell{0};
  int face = kUnwritten;
  glm::ivec2 texel{0};

  bool operator==(const HitRecord&) const = default;
};

std::string describe(const HitRecord& record);

}  // namespace cub
