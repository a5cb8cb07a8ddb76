#pragma once

#include "render/view/view.hpp"
#include "verify/reference/hit.hpp"

namespace cub::reference {

/// Where the ray meets the panel's plane, whether or not within the panel.
std::optional<Hit> panelHit(const Ray& ray, glm::ivec2 cell, const Panel& panel, Ties& ties);

/// Whether a hit on a panel's plane is within the panel, where its image is not clear. Glass stops
/// a ray everywhere, to tint it.
bool isOpaqueAt(const Level& level, const View& view, const Hit& hit, Ties& ties);

/// The nearest opaque point of a cell's panels that is past `last` and short of both `limits`.
std::optional<Hit> nearestPanel(const Level& level, const View& view, const Ray& ray,
                                glm::ivec2 cell, const Hit& last, std::array<Approach, 2> limits,
                                Ties& ties);

}  // namespace cub::reference
