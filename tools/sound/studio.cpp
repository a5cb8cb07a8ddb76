#include "studio.hpp"

#include <algorithm>
#include <cmath>

namespace cub::sound {
namespace {

constexpr double kHighestPeak = 0.84;  // Vorbis overshoots.
constexpr double kSilence = 0.002;     // As a share of a sound's peak.

/// Schroeder's reverberator: damped combs side by side, then all-pass filters to blur them.
Signal echoOf(Signal dry, double length) {
  dry.resize(dry.size() + samplesIn(length));
  Signal wet(dry.size());
  for (const size_t delay : {1051, 1187, 1327, 1451, 1613, 1759, 1931, 2111}) {
    const double feedback = std::pow(1e-3, timeOf(delay) / length);
    Signal line(delay);
    double damped = 0;
    for (size_t i = 0; i < dry.size(); ++i) {
      double& slot = line[i % delay];
      wet[i] += slot;
      damped = std::lerp(damped, slot, 0.55);
      slot = dry[i] + feedback * damped;
    }
  }
  for (const size_t delay : {557, 439, 337, 223}) {
    Signal line(delay);
    for (size_t i = 0; i < wet.size(); ++i) {
      double& slot = line[i % delay];
      const double fed = wet[i] + 0.6 * slot;
      wet[i] = slot - 0.6 * fed;
      slot = fed;
    }
  }
  return lowPass(highPass(wet, 120), 5000);
}

double loudnessOf(const Signal& signal) {
  const size_t window = samplesIn(0.05);
  double energy = 0;
  double most = 0;
  for (size_t i = 0; i < signal.size(); ++i) {
    energy += std::pow(signal[i], 2);
    if (i >= window) energy -= std::pow(signal[i - window], 2);
    most = std::max(most, energy);
  }
  return std::sqrt(most / static_cast<double>(window));
}

}  // namespace

Signal mix(const std::vector<Layer>& layers) {
  Signal sum;
  for (const auto& [signal, peak, start] : layers) {
    const size_t offset = samplesIn(start);
    const double gain = peak / peakOf(signal);
    sum.resize(std::max(sum.size(), offset + signal.size()));
    for (size_t i = 0; i < signal.size(); ++i) sum[offset + i] += gain * signal[i];
  }
  return sum;
}

Signal master(const Signal& dry, Room room, double decibels) {
  Signal signal = highPass(mix({{dry}, {echoOf(dry, room.length), room.echo}}), 28);
  const double peak = peakOf(signal);
  while (std::abs(signal.back()) < kSilence * peak) signal.pop_back();

  const double gain =
      std::min(std::pow(10, decibels / 20) / loudnessOf(signal), kHighestPeak / peak);
  const double end = timeOf(signal.size());
  signal = shaped(signal, {{0, 0}, {0.0003, gain}, {0.85 * end, gain}, {end, 0}});
  // Vorbis smears an attack backwards, which would otherwise start the sound on a click.
  signal.insert(signal.begin(), samplesIn(0.004), 0);
  return signal;
}

}  // namespace cub::sound
