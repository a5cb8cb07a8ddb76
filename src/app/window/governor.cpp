#include "app/window/governor.hpp"

#include <algorithm>
#include <cmath>

namespace cub {

void Governor::note(double milliseconds) {
  constexpr double kTooSlow = 36;
  constexpr double kAim = 28;
  constexpr double kRoomToSpare = 21;  // Above a frame of a 60 Hz screen, which vsync never beats.
  constexpr double kRoomForHigh = 10;  // High costs under three times as much.
  constexpr int kLongCalm = 200;
  constexpr double kNotch = 0.05;
  recent_[noted_++] = milliseconds;
  if (noted_ < recent_.size()) return;
  noted_ = 0;
  // The median, so that one stall for a compile changes nothing.
  std::ranges::sort(recent_);
  const double usual = recent_[recent_.size() / 2];
  if (usual > kTooSlow && quality_ == Quality::High) {
    quality_ = Quality::Low;
    return;
  }
  // Only after a long calm, so that it does not flicker between the two.
  calm_ = usual < kRoomForHigh && scale_ == 1 ? calm_ + 1 : 0;
  if (calm_ == kLongCalm) quality_ = wanted_;
  if (usual > kTooSlow) scale_ = std::floor(scale_ * std::sqrt(kAim / usual) / kNotch) * kNotch;
  if (usual < kRoomToSpare) scale_ += kNotch;
  scale_ = std::clamp(scale_, 0.25, 1.0);
}

}  // namespace cub
