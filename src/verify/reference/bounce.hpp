#pragma once

#include "verify/reference/hit.hpp"

// A mirror or a portal moves the eye instead of bending the ray, so distances go on from the true
// eye.
namespace cub::reference {

/// In the plane where the coordinate on `axis` is `at`.
Ray mirrored(Ray ray, int axis, double at);
Ray throughPortal(Ray ray, glm::ivec2 cell, const Portal& portal);

/// Off a polished floor. Ripples change only the reflection's slope.
Ray mirroredInFloor(const Ray& ray, const Hit& hit, double height, double ripple, double wavePhase);

}  // namespace cub::reference
