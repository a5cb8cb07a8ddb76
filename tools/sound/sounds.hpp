#pragma once

#include <map>
#include <string>

#include "signal.hpp"

namespace cub::sound {

using Sounds = std::map<std::string, Signal>;

/// Footfalls, doors, things picked up and the menu.
Sounds makeDungeonSounds();
/// Weapons, wounds and cries.
Sounds makeFightSounds();

}  // namespace cub::sound
