#pragma once

namespace cub {

/// What the player asks for during one step.
struct Input {
  double forward = 0;  ///< -1 to 1.
  double right = 0;    ///< -1 to 1.
  double turn = 0;     ///< Degrees clockwise.

  bool operator==(const Input&) const = default;
};

}  // namespace cub
