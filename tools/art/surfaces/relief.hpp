#pragma once

#include "paint/layers.hpp"

namespace cub::art {

constexpr int kSide = 128;

/// A point of a wall, with its height above the wall's plane in texels.
struct Relief {
  vec3 colour;
  float height = 0;
};

/// Lays `top` over `under` where `cover` is above zero.
Relief overlay(const Relief& under, const Relief& top, float cover, float thickness);
Relief rivet(const Relief& under, vec2 offset, float radius, vec3 colour);

/// Paints a surface that tiles, lit from the top left, with shade in its hollows.
Image emboss(const std::function<Relief(vec2 uv)>& surface, int width = kSide);

}  // namespace cub::art
