#pragma once

#include <algorithm>
#include <cmath>

#include "verify/reference/ties.hpp"

namespace cub::reference {

/// Bounds a value. It is for shading that is not simply brighter for brighter parts.
struct Interval {
  Interval(double value = 0) : low(value), high(value) {}  // NOLINT(google-explicit-constructor)
  Interval(double a, double b) : low(std::min(a, b)), high(std::max(a, b)) {}

  double towards(Lean lean) const { return lean == Lean::Dark ? low : high; }
  Interval clamped(double least, double most) const {
    return {std::clamp(low, least, most), std::clamp(high, least, most)};
  }
  Interval squared() const {
    return {low < 0 && high > 0 ? 0 : std::min(low * low, high * high),
            std::max(low * low, high * high)};
  }
  Interval root() const { return {std::sqrt(low), std::sqrt(high)}; }

  friend Interval operator+(Interval a, Interval b) { return {a.low + b.low, a.high + b.high}; }
  friend Interval operator*(Interval a, Interval b) {
    const auto [least, most] =
        std::minmax({a.low * b.low, a.low * b.high, a.high * b.low, a.high * b.high});
    return {least, most};
  }
  /// The divisor must be above zero.
  friend Interval operator/(Interval a, Interval b) { return a * Interval(1 / b.low, 1 / b.high); }

  double low;
  double high;
};

}  // namespace cub::reference
