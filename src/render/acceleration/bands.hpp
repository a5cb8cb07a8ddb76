#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace cub {

/// The picture's rows are grouped in this many bands at most, so that a set of them is one word.
constexpr int kMostBands = 64;
using Bands = std::uint64_t;

/// Those below band `count`.
constexpr Bands bandsBelow(int count) {
  return count >= kMostBands ? ~Bands{0} : (Bands{1} << count) - 1;
}

/// A stretch of rays. Depth is how far ahead of the eye a point is, over level ground.
struct Depths {
  double near;
  double far;
};

/// The bands whose every ray is under some height throughout a stretch, and those over it.
struct Parting {
  Bands under;
  Bands over;
};

/// Which band shows a point. With the cosine and focal length negated, it is for the rows past
/// straight up or down, whose rays go backward.
class BandFinder {
 public:
  /// The angle is the pitch. The focal length and the picture's middle are in bands.
  BandFinder(double cosine, double sine, double focalLength, double middle)
      : cosine_(cosine), sine_(sine), focalLength_(focalLength), middle_(middle) {}

  /// `rise` is the height above the eye.
  Parting partingAt(double rise, Depths depths) const {
    constexpr double kMargin = 2e-4;  // Wider than the shader's rounding.
    const double low = bandOf(rise - kMargin, rise < kMargin ? depths.near : depths.far);
    const double high = bandOf(rise + kMargin, rise > -kMargin ? depths.near : depths.far);
    if (focalLength_ > 0) return {below(low), above(high)};
    return {above(low), below(high)};
  }

 private:
  static Bands below(double band) { return bandsBelow(static_cast<int>(band)); }
  static Bands above(double band) { return ~bandsBelow(static_cast<int>(band + (1 - 1e-9))); }

  double bandOf(double rise, double depth) const {
    const double ahead = depth * cosine_ + rise * sine_;
    const double outOfView = (sine_ == 0 ? rise : -sine_) > 0 ? 1e30 : -1e30;
    const double up = ahead > 0 ? (rise * cosine_ - depth * sine_) / ahead : outOfView;
    return std::clamp<double>(middle_ + focalLength_ * up, 0, kMostBands);
  }

  double cosine_;
  double sine_;
  double focalLength_;
  double middle_;
};

}  // namespace cub
