#pragma once

#include "formats/map_rows.hpp"

namespace cub {

/// What a map character is to the rules.
enum class Role : std::uint8_t {
  Wall,
  Floor,  ///< Anything that must be walled in.
  Outside,
  Start,
  Bonus,  ///< Floor that the strict rules refuse.
  Unknown,
};
using Roles = std::array<Role, 256>;

struct CheckedCells {
  Grid<std::uint8_t> symbols;  ///< With guesses made.
  Pose start;
};

/// Checks that every character is known, that there is one start, and that the map is closed.
CheckedCells checkCells(const MapRows& rows, const Roles& roles, Findings& findings);

/// The first `most` cells that hold a character.
std::vector<glm::ivec2> cellsWith(const Grid<std::uint8_t>& symbols, char symbol, size_t most);

}  // namespace cub
