#pragma once

#include <array>

#include "render/view/view.hpp"

namespace cub {

/// Keeps frames coming at 30 a second: first with the low quality, and then with a lower scale.
class Governor {
 public:
  explicit Governor(Quality wanted) : wanted_(wanted), quality_(wanted) {}

  Quality quality() const { return quality_; }
  double scale() const { return scale_; }
  /// Takes the time of a frame drawn with those.
  void note(double milliseconds);

 private:
  std::array<double, 5> recent_{};
  std::size_t noted_ = 0;
  Quality wanted_;
  Quality quality_;
  double scale_ = 1;
  int calm_ = 0;
};

}  // namespace cub
