#pragma once

#include "world/formats/cub/cells.hpp"

namespace cub {

/// The one start of a map. If the lenient rules must choose a cell for it, they mark that cell.
Pose findStart(Grid<std::uint8_t>& symbols, const Roles& roles, const MapRows& rows,
               Findings& findings);

}  // namespace cub
