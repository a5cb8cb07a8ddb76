#pragma once

#include <cstdint>
#include <functional>

#include "sculpt/shapes.hpp"

// Pictures of models made of distance fields, with z towards the viewer.
namespace cub::art {

enum class Finish : std::uint8_t { kRough, kLeather, kVarnish, kGlass, kMetal, kGlow };

struct Solid {
  float distance;
  vec3 colour{0};
  Finish finish = Finish::kRough;
};

using Model = std::function<Solid(vec3 point)>;

Solid nearest(std::initializer_list<Solid> solids);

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

/// In perspective, with cast shadows and polished metal.
Image shoot(const Model& model, const Camera& camera, glm::ivec2 size);
/// Frames a box 1 wide and 1 high that stands on y = 0.
Image shootSprite(const Model& model, int side, float pitch = 0.2F);
/// The same box, with no perspective or cast shadows. Only glass and what glows differ in finish.
Image shootSoftly(const Model& model, int side);
/// `phase` runs from 0 to 1 through the frames, which lie side by side.
Image shootSoftly(Solid (*model)(vec3 point, float phase), int side, int frames);

}  // namespace cub::art
