#pragma once

#include <string>

#include "world/level/level.hpp"

// The cell-and-portal maze format.
namespace cub {

/// Whether the text opens with a count and then only numbers.
bool beginsLikeMaze(std::string_view text);
/// Whether it holds all of a maze's numbers, which no map of another format does.
bool isWholeMaze(std::string_view text);

/// Throws a located Failure.
Level readMaze(const std::string& file, std::string_view text);

}  // namespace cub
