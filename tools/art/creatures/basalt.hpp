#pragma once

#include "creatures/puppet.hpp"

namespace cub::art::creature {

constexpr Coat kBasalt{rgb(0x54525c), 0.15F};
/// Stands for lava, until the heat of the moment gives it a colour.
constexpr Coat kMolten{vec3(0.35F), 0, 1};

/// A block with its edges and corners knocked off.
float boulder(vec3 point, vec3 centre, vec3 half);
/// A part's detail: splits kBasalt along seams of lava, and colours whatever glows. `heat` is 0
/// when cold, 1 as a rule, and more in a rage.
Patch seamed(vec3 p, Patch patch, float heat);

}  // namespace cub::art::creature
