#pragma once

#include <array>

namespace cub {

/// Chooses the render scale that keeps frames coming at 30 a second.
class ScaleGovernor {
 public:
  double scale() const { return scale_; }
  /// Takes the time of a frame drawn at that scale.
  void note(double milliseconds);

 private:
  std::array<double, 5> recent_{};
  std::size_t noted_ = 0;
  double scale_ = 1;
};

}  // namespace cub
