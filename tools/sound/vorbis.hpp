#pragma once

#include <string>

#include "signal.hpp"

namespace cub::sound {

/// The bytes of a mono Ogg Vorbis file. Throws Failure.
std::string encodeVorbis(const Signal& signal);

}  // namespace cub::sound
