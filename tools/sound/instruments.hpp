#pragma once

#include "signal.hpp"

// The layers from which the sounds are built. A seed tells one stroke from the next.
namespace cub::sound {

/// A short burst of noise around a pitch.
Signal puff(double pitch, double decay, int seed);
/// The weight of a blow: a low tone that sinks as it dies.
Signal thump(double pitch, double decay);
Signal knock(double pitch, int seed);
/// Metal struck: a catch with a short decay, a plate or a coin with a long one.
Signal clink(double pitch, double decay, int seed);
Signal bell(double pitch, double decay);
Signal bubble(double pitch);
Signal horn(double pitch, double length);
/// Moving air, which lasts as long as `gain`.
Signal rush(const Curve& pitch, const Curve& gain, int seed);
/// One rough surface dragged over another, for as long as `gain`.
Signal scrape(double pitch, const Curve& gain, int seed);

/// A throat and the two lowest resonances of the mouth before it, which make the vowel.
struct Cry {
  Curve pitch, jaw, tongue, gain;
  double roughness;
};

Signal voice(const Cry& cry, int seed);

/// The pitch of a note, in semitones from middle C.
double note(int semitones);

}  // namespace cub::sound
