#pragma once

#include <cstdint>

namespace cub {

/// A bar on standard error, if that is a terminal. It wipes itself when it goes.
class Progress {
 public:
  explicit Progress(std::int64_t total);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  void advance(std::int64_t steps = 1);

 private:
  std::int64_t total_;
  std::int64_t done_ = 0;
  bool shown_;
};

}  // namespace cub
