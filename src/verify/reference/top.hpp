#pragma once

#include "render/view/view.hpp"
#include "verify/reference/hit.hpp"

// The level from above. `point` is on the map.
namespace cub::reference {

Hit lookDown(const Level& level, const View& view, const TopView& top, glm::dvec2 point,
             Ties& ties);
glm::dvec3 shadeTop(const Level& level, const View& view, const TopView& top, const Hit& hit,
                    glm::dvec2 point, Ties& ties, Lean lean);

}  // namespace cub::reference
