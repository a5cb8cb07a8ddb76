#pragma once

#include "surfaces/relief.hpp"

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

/// Splits a wall with a forked crack that stays clear of its sides.
Relief cracked(const Relief& wall, vec2 uv);

}  // namespace cub::art
