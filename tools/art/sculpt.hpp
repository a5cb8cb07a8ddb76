#pragma once

#include "paint.hpp"

// Sprites are modelled as distance fields in a box 1 wide and 1 high, standing on y = 0, and
// photographed from the front (z towards the viewer).
namespace cub::art {

struct Solid {
  float distance;
  vec3 colour{0};
  float glow = 0;  ///< 1 for something that gives its own light.
};

float ball(vec3 point, vec3 centre, vec3 radii);
float rod(vec3 point, vec3 from, vec3 to, float radius);
/// Upright, about the y axis.
float drum(vec3 point, float radius, float bottom, float top);
float box(vec3 point, vec3 centre, vec3 half);
vec3 turnedAboutY(vec3 point, float angle);
Solid nearest(std::initializer_list<Solid> solids);

/// `phase` runs from 0 to 1 through the frames, which lie side by side.
Image photograph(const std::function<Solid(vec3 point, float phase)>& model, int side,
                 int frames = 1);

}  // namespace cub::art
