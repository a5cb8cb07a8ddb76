#pragma once

#include "core/base/random.hpp"
#include "world/level/level.hpp"

namespace cub::test {

struct RandomMap {
  std::string name;
  std::string text;
  Level level;
};

/// Writes the images that random maps use into the working directory. They have the hardest
/// contrast that there is.
void saveRandomImages();

/// Mostly a .cub that mixes every kind of the legend; now and then a plainer one, a so_long map or
/// a maze.
RandomMap randomMap(Random& random);

}  // namespace cub::test
