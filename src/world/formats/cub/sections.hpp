#pragma once

#include "world/formats/cub/header.hpp"
#include "world/formats/map_rows.hpp"

namespace cub {

/// Hands each line of a .cub file to the header or the map. Returns false if there is no map,
/// or none in good enough shape for its cells to be checked.
bool readSections(std::string_view text, Header& header, MapRows& rows, Findings& findings);

}  // namespace cub
