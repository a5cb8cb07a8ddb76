#pragma once

#include "world/formats/map_rows.hpp"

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

/// Checks that every character is known. An unknown one becomes a wall or floor, except that a `2`
/// in a doorway stays, to be a door.
void checkCharacters(Grid<std::uint8_t>& symbols, const Roles& roles, const MapRows& rows,
                     Findings& findings);

/// The first `most` cells that hold a character.
std::vector<glm::ivec2> cellsWith(const Grid<std::uint8_t>& symbols, char symbol, size_t most);

}  // namespace cub
