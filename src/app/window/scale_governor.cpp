#include "app/window/scale_governor.hpp"

#include <algorithm>
#include <cmath>

namespace cub {

void ScaleGovernor::note(double milliseconds) {
  constexpr double kTooSlow = 36;
  constexpr double kAim = 28;
  constexpr double kRoomToSpare = 21;  // Above a frame of a 60 Hz screen, which vsync never beats.
  constexpr double kNotch = 0.05;
  recent_[noted_++] = milliseconds;
  if (noted_ < recent_.size()) return;
  noted_ = 0;
  // The median, so that one stall for a compile changes nothing.
  std::ranges::sort(recent_);
  const double usual = recent_[recent_.size() / 2];
  if (usual > kTooSlow) scale_ = std::floor(scale_ * std::sqrt(kAim / usual) / kNotch) * kNotch;
  if (usual < kRoomToSpare) scale_ += kNotch;
  scale_ = std::clamp(scale_, 0.25, 1.0);
}

}  // namespace cub
