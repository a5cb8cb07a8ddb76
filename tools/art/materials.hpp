#pragma once

#include "paint.hpp"

// What walls, floors and doors are built from.
namespace cub::art {

struct Bond {
  vec3 colour;
  int courses;
  int blocks;
  float unevenness;  ///< How far the joints of a course stray, in blocks.
  float bevel;
  int seed;
};

Relief masonry(vec2 uv, const Bond& bond);
/// The grain runs along y.
Relief wood(vec2 uv, vec3 colour, int seed);
Relief boards(vec2 uv, vec3 colour, float count);
Relief iron(vec2 uv);
/// Brass, gilt or silver, a little tarnished.
Relief plating(vec2 uv, vec3 colour);

/// Lays `top` over `under` where `cover` is above zero.
Relief overlay(const Relief& under, const Relief& top, float cover, float thickness);
Relief rivet(const Relief& under, vec2 offset, float radius, vec3 colour);
/// Splits a wall with a forked crack that stays clear of its sides.
Relief cracked(const Relief& wall, vec2 uv);

/// 1 well inside a shape, falling to 0 at its edge, where `distance` is 0.
float within(float distance, float bevel = 0.012F);
/// From the middle of the nearest of `counts` equal cells.
vec2 inCell(vec2 uv, vec2 counts);

}  // namespace cub::art
