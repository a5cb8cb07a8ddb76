#include "signal.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/base/random.hpp"

namespace cub::sound {
namespace {

constexpr double kTurn = 2 * std::numbers::pi;

struct Bands {
  double low, band, high;
};

/// A trapezoidal state-variable filter, which stays stable however fast its pitch moves.
Signal filtered(Signal signal, const Curve& pitch, double resonance, double Bands::* output) {
  double bandState = 0;
  double lowState = 0;
  for (size_t i = 0; i < signal.size(); ++i) {
    const double step = std::tan(kTurn / 2 * pitch.at(timeOf(i)) / kRate);
    const double damping = 1 / resonance + step;
    Bands bands{};
    bands.high = (signal[i] - damping * bandState - lowState) / (1 + step * damping);
    bands.band = step * bands.high + bandState;
    bands.low = step * bands.band + lowState;
    bandState = step * bands.high + bands.band;
    lowState = step * bands.band + bands.low;
    signal[i] = bands.*output;
  }
  return signal;
}

/// Rounds off a sawtooth's jump, which would otherwise alias.
double roundedJump(double phase, double step) {
  if (phase < step) return -std::pow(1 - phase / step, 2);
  if (phase > 1 - step) return std::pow(1 + (phase - 1) / step, 2);
  return 0;
}

}  // namespace

size_t samplesIn(double length) {
  return std::lround(length * kRate);
}

double timeOf(size_t sample) {
  return static_cast<double>(sample) / kRate;
}

double peakOf(const Signal& signal) {
  double peak = 1e-12;
  for (const double sample : signal) peak = std::max(peak, std::abs(sample));
  return peak;
}

double Curve::at(double time) const {
  Point from = points_.front();
  if (time <= from.time) return from.value;
  for (const Point& to : points_) {
    if (time < to.time) {
      return std::lerp(from.value, to.value, (time - from.time) / (to.time - from.time));
    }
    from = to;
  }
  return from.value;
}

Signal noise(double length, int seed) {
  Random random(seed);
  Signal signal(samplesIn(length));
  for (double& sample : signal) sample = random.between(-1, 1);
  return signal;
}

Signal crackle(double length, const Curve& perSecond, int seed) {
  Random random(seed);
  Signal signal(samplesIn(length));
  for (size_t i = 0; i < signal.size(); ++i) {
    if (random.chance(perSecond.at(timeOf(i)) / kRate)) signal[i] = random.between(-1, 1);
  }
  return signal;
}

Signal sine(double length, const Curve& pitch) {
  Signal signal(samplesIn(length));
  double phase = 0;
  for (size_t i = 0; i < signal.size(); ++i) {
    signal[i] = std::sin(kTurn * phase);
    phase += pitch.at(timeOf(i)) / kRate;
  }
  return signal;
}

Signal buzz(double length, const Curve& pitch, double roughness, int seed) {
  Random random(seed);
  Signal signal(samplesIn(length));
  double phase = 0.5;
  double stray = 1;
  double size = 1;
  for (size_t i = 0; i < signal.size(); ++i) {
    const double step = stray * pitch.at(timeOf(i)) / kRate;
    signal[i] = size * (2 * phase - 1 - roundedJump(phase, step));
    phase += step;
    if (phase >= 1) {
      phase -= 1;
      stray = 1 + random.between(-roughness, roughness);
      size = 1 + random.between(-roughness, roughness);
    }
  }
  return signal;
}

Signal ring(const std::vector<Mode>& modes) {
  Signal signal;
  for (const Mode& mode : modes) {
    const Signal partial = struck(sine(8 * mode.decay, mode.pitch), 0.0004, mode.decay);
    signal.resize(std::max(signal.size(), partial.size()));
    for (size_t i = 0; i < partial.size(); ++i) signal[i] += mode.gain * partial[i];
  }
  return signal;
}

Signal lowPass(Signal signal, const Curve& pitch, double resonance) {
  return filtered(std::move(signal), pitch, resonance, &Bands::low);
}

Signal bandPass(Signal signal, const Curve& pitch, double resonance) {
  return filtered(std::move(signal), pitch, resonance, &Bands::band);
}

Signal highPass(Signal signal, const Curve& pitch) {
  return filtered(std::move(signal), pitch, 0.7, &Bands::high);
}

Signal shaped(Signal signal, const Curve& gain) {
  for (size_t i = 0; i < signal.size(); ++i) signal[i] *= gain.at(timeOf(i));
  return signal;
}

Signal struck(Signal signal, double attack, double decay) {
  for (size_t i = 0; i < signal.size(); ++i) {
    const double time = timeOf(i);
    signal[i] *= time < attack ? time / attack : std::exp((attack - time) / decay);
  }
  return signal;
}

Signal fluttered(Signal signal, const Curve& perSecond, double depth) {
  const Signal wave = sine(timeOf(signal.size()), perSecond);
  for (size_t i = 0; i < signal.size(); ++i) signal[i] *= 1 - depth * (1 - wave[i]) / 2;
  return signal;
}

Signal overdriven(Signal signal, double drive) {
  const double gain = drive / peakOf(signal);
  for (double& sample : signal) sample = std::tanh(gain * sample);
  return signal;
}

}  // namespace cub::sound
