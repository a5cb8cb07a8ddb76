#pragma once

#include <glm/vec2.hpp>
#include <glm/vec4.hpp>

#include <cstdint>
#include <optional>
#include <string>

namespace cub {

enum class MazeFormat { Cub, Ber, Maze };

struct MazeSpec {
  glm::ivec2 cells{10, 10};
  std::uint64_t seed = 1;
  // The maze format alone takes these.
  std::optional<glm::dvec2> cellSize;
  std::optional<glm::dvec4> viewer;  ///< x, y, z and direction.
  std::optional<double> fov;
};

/// The text of a perfect maze. Throws Failure if it would not pass `check`.
std::string generateMaze(const MazeSpec& spec, MazeFormat format);

}  // namespace cub
