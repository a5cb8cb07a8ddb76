#pragma once

#include "world/formats/cub/cells.hpp"

namespace cub {

/// Lays out rows that have tabs, or a space between cells, in the way that best closes the map.
/// Returns false if that was needed and the rules allow no guess.
bool settleLayout(MapRows& rows, const Roles& roles, Findings& findings);

}  // namespace cub
