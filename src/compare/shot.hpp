#pragma once

#include "plan/clearance.hpp"
#include "view/view.hpp"

namespace cub {

/// A frame as a command line can ask for it.
struct Shot {
  View eyes;         ///< With nothing moved, and the eye's height above the floor.
  double doors = 0;  ///< How far through their motion the doors and secret walls nearby are.
  bool fromAbove = false;
  std::optional<double>
      zoom;  ///< Pixels to a wall's height, from above. Without it, all the map shows.

  bool operator==(const Shot&) const = default;
};

View viewOf(const Level& level, const ClearanceField& field, const Shot& shot);

}  // namespace cub
