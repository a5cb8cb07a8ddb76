#pragma once

#include <map>
#include <string_view>

#include "app/audio/object.hpp"

namespace cub {

using SoundBank = std::map<std::string_view, al::Buffer>;

/// Decodes every built-in sound for the current device.
SoundBank loadSounds();

}  // namespace cub
