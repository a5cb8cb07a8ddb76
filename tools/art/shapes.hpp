#pragma once

#include "sculpt.hpp"

// Turned and rounded forms, for things made by hand.
namespace cub::art {

/// About the y axis, in turns.
float bearing(vec3 p);
float mottle(vec3 p, int frequency);

/// A ring that faces along z.
float hoop(vec3 point, vec3 centre, float radius, float thickness);
/// A ring about the y axis.
float collar(vec3 point, float height, float radius, float thickness);
float taper(vec3 point, vec3 from, vec3 to, float fromRadius, float toRadius);
/// Both shapes, with the crease between them filled.
float fused(float a, float b, float fillet);
vec3 turnedAboutZ(vec3 point, float angle);
/// Repeats whatever lies along z around the y axis.
vec3 inSector(vec3 point, float sectors);

}  // namespace cub::art
