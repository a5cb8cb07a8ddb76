#pragma once

#include "creatures/puppet.hpp"

// What the knight carries, each with its grip at the origin.
namespace cub::art::creature {

constexpr Coat kSteel{rgb(0x848d9c), 1};
constexpr Coat kCloth{kCrimson};
constexpr Coat kLeather{kWalnut};
constexpr vec3 kGhostLight = rgb(0x50f0ff);

/// Points along y. A kindled blade glows, to warn of the blow.
Patch sword(vec3 p, bool kindled);
/// Faces z.
Patch shield(vec3 p);
/// The streak that a cut leaves behind the blade, which points along y and came from +x.
Patch streak(vec3 p);

}  // namespace cub::art::creature
