#pragma once

#include <cstddef>
#include <initializer_list>
#include <vector>

// Sources and treatments of sound. Times are in seconds and pitches in hertz.
namespace cub::sound {

constexpr int kRate = 44100;
using Signal = std::vector<double>;

/// A value over time: a constant, or straight lines between points and level beyond them.
class Curve {
 public:
  struct Point {
    double time, value;
  };
  Curve(double value) : points_{{0, value}} {}
  Curve(std::initializer_list<Point> points) : points_(points) {}

  double at(double time) const;
  double end() const { return points_.back().time; }

 private:
  std::vector<Point> points_;
};

/// One way in which a struck thing rings. It falls by a factor of e in each `decay`.
struct Mode {
  double pitch, decay, gain;
};

Signal noise(double length, int seed);
/// Clicks of random size at random times, about `perSecond` of them.
Signal crackle(double length, const Curve& perSecond, int seed);
Signal sine(double length, const Curve& pitch);
/// A sawtooth whose every cycle strays in pitch and size by up to `roughness`, as a throat's does.
Signal buzz(double length, const Curve& pitch, double roughness, int seed);
Signal ring(const std::vector<Mode>& modes);

Signal lowPass(Signal signal, const Curve& pitch, double resonance = 0.7);
Signal bandPass(Signal signal, const Curve& pitch, double resonance);
Signal highPass(Signal signal, const Curve& pitch);

Signal shaped(Signal signal, const Curve& gain);
/// Rises over `attack`, then falls by a factor of e in each `decay`.
Signal struck(Signal signal, double attack, double decay);
Signal fluttered(Signal signal, const Curve& perSecond, double depth);
Signal overdriven(Signal signal, double drive);

size_t samplesIn(double length);
double timeOf(size_t sample);
double peakOf(const Signal& signal);

}  // namespace cub::sound
