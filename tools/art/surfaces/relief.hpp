#pragma once

#include "gallery.hpp"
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
Painting emboss(const std::function<Relief(vec2 uv)>& surface, double gloss = 0.05,
                int width = kSide);
/// Lays an image over it, which is flat and dull where it shows.
Painting stacked(const Painting& under, const Image& top);

}  // namespace cub::art
