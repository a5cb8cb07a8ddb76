#pragma once

#include <cstdint>

#include "paint.hpp"

// Close-ups of distance fields: in perspective, with cast shadows and polished metal.
namespace cub::art {

enum class Finish : std::uint8_t { kRough, kLeather, kVarnish, kGlass, kMetal, kGlow };

struct Part {
  float distance;
  vec3 colour{0};
  Finish finish = Finish::kRough;
};

using Assembly = std::function<Part(vec3 point)>;

Part assemble(std::initializer_list<Part> parts);

/// Circles `target` with its lamps. With no angles it looks along -z.
struct Camera {
  vec3 target{0};
  float yaw = 0;    ///< Moves it to the left.
  float pitch = 0;  ///< Raises it.
  float roll = 0;   ///< Turns the picture clockwise.
  float range = 6;
  float height = 1;   ///< How much it sees at the target.
  vec2 centre{0.5F};  ///< Where the target falls in the picture.
  vec3 backlight{0.1, 0.13, 0.18};

  /// Right, up and backwards.
  glm::mat3 axes() const;
  /// Where a point falls in a square picture.
  vec2 project(vec3 point) const;
};

Image shoot(const Assembly& model, const Camera& camera, glm::ivec2 size);
/// Frames a box 1 wide and 1 high that stands on y = 0.
Image shootSprite(const Assembly& model, int side, float pitch = 0.2F);

}  // namespace cub::art
