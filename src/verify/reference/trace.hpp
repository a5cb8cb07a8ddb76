#pragma once

#include "render/view/view.hpp"
#include "verify/reference/hit.hpp"

namespace cub::reference {

/// The first surface on the ray past `last`, which is the one that it has just passed or else its
/// start.
Hit trace(const Level& level, const View& view, const Ray& ray, const Hit& last, Ties& ties);

}  // namespace cub::reference
