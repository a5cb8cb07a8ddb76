#pragma once

#include <glm/vec3.hpp>

#include <optional>

namespace cub {

enum class Cue {
  Step,
  Land,
  DoorOpen,
  DoorShut,
  Locked,
  Secret,
  Health,
  Ammo,
  Key,
  Treasure,
  Shot,
  Empty,
  Hurt,
  Death,
  Win,
  Notice,
  Swing,
  Throw,
  Burst,
  Pain,
  Slain,
  Portal,
  Gate
};

/// Something that has just happened, for the window to sound or announce.
struct Event {
  Cue cue;
  std::optional<glm::dvec3> place;  ///< Without one, it happened to the player.
  double size = 1;                  ///< Of whoever made it.

  bool operator==(const Event&) const = default;
};

}  // namespace cub
