#pragma once

#include <cstdint>
#include <random>

namespace cub {

/// Seeded numbers that are the same with every standard library, as its distributions are not.
class Random {
 public:
  explicit Random(std::uint64_t seed) : engine_(seed) {}

  int below(int count) { return static_cast<int>(engine_() % count); }
  double between(double low, double high) {
    return low + (high - low) * static_cast<double>(engine_() >> 11) * 0x1p-53;
  }
  bool chance(double probability) { return between(0, 1) < probability; }

  template <typename Range>
  const auto& pick(const Range& choices) {
    return choices[below(static_cast<int>(std::size(choices)))];
  }

 private:
  std::mt19937_64 engine_;
};

}  // namespace cub
