#pragma once

#include <glm/vec2.hpp>

namespace cub {

/// What the player asks for during one step.
struct Input {
  double forward = 0;  ///< -1 to 1.
  double right = 0;    ///< -1 to 1.
  double turn = 0;     ///< Degrees clockwise.
  double look = 0;     ///< Degrees up.
  bool run = false;
  bool crouch = false;
  bool jump = false;
  bool use = false;
  bool fire = false;
  bool restart = false;
  glm::ivec2 hop{0};  ///< A move of one whole cell: zero, or one of kNeighbours.

  bool operator==(const Input&) const = default;
};

}  // namespace cub
