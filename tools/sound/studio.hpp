#pragma once

#include "signal.hpp"

namespace cub::sound {

struct Layer {
  Signal signal;
  double peak = 1;  ///< The signal is scaled to this, whatever its own level.
  double start = 0;
};

Signal mix(const std::vector<Layer>& layers);

/// How a stone room answers a sound.
struct Room {
  double echo;    ///< The peak of the answer, as a share of the sound's.
  double length;  ///< The time it takes to fall by 60 dB.
};

constexpr Room kClose{0.07, 0.3};
constexpr Room kChamber{0.14, 0.7};
constexpr Room kHall{0.25, 1.3};

/// Puts a sound in a room, trims and fades its ends, and sets its loudest 50 ms to `decibels`
/// below full scale, or as near as its peaks allow.
Signal master(const Signal& dry, Room room, double decibels);

}  // namespace cub::sound
