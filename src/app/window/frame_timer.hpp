#pragma once

#include <array>

#include "core/base/stopwatch.hpp"
#include "render/gl/object.hpp"

namespace cub {

/// The times of recent frames, in milliseconds, oldest first.
class FrameTimer {
 public:
  using History = std::array<float, 120>;

  /// These bracket the drawing of the picture.
  void begin();
  static void end();

  const History& frameTimes() const { return frameTimes_; }
  const History& gpuTimes() const { return gpuTimes_; }

 private:
  // Results are read a few frames late, so as not to wait for the GPU.
  std::array<gl::Object<gl::Kind::Query>, 3> queries_;
  size_t frames_ = 0;
  Stopwatch sinceLastFrame_;
  History frameTimes_{};
  History gpuTimes_{};
};

}  // namespace cub
