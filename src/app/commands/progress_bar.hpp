#pragma once

#include <cstdint>

namespace cub {

/// A bar on standard error, if that is a terminal. It wipes itself when it goes.
class ProgressBar {
 public:
  explicit ProgressBar(std::int64_t total);
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar();

  void advance(std::int64_t steps = 1);

 private:
  std::int64_t total_;
  std::int64_t done_ = 0;
  bool shown_;
};

}  // namespace cub
