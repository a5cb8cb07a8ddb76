#pragma once

#include "game/simulation/state.hpp"
#include "render/acceleration/distance_field.hpp"
#include "render/view/view.hpp"

namespace cub {

/// A frame as a command line can ask for it.
struct StillFrame {
  View eyes;         ///< With nothing moved, and the eye's height above the floor.
  double doors = 0;  ///< How far through their motion the doors and push walls nearby are.
  bool fromAbove = false;
  std::optional<double>
      zoom;  ///< Pixels to a wall's height, from above. Without it, all the map shows.

  bool operator==(const StillFrame&) const = default;
};

/// The level with the doors and push walls near a place caught `share` of the way through their
/// motion.
Scene sceneAjar(const Level& level, glm::dvec2 near, double share);

View viewOf(const Level& level, const DistanceField& field, const StillFrame& frame);
/// The same picture, of a game as it now stands.
View viewOf(const Level& level, const DistanceField& field, const StillFrame& frame,
            const Game& game);

}  // namespace cub
