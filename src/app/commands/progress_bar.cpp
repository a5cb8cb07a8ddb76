#include "app/commands/progress_bar.hpp"

#include <fmt/format.h>

#include "core/platform/platform.hpp"

namespace cub {

ProgressBar::ProgressBar(std::int64_t total) : total_(total), shown_(platform::isTerminal(stderr)) {
  advance(0);
}

ProgressBar::~ProgressBar() {
  if (shown_) std::fputs("\r\x1b[K", stderr);
}

void ProgressBar::advance(std::int64_t steps) {
  constexpr int kWidth = 40;
  done_ += steps;
  if (!shown_) return;
  const std::string filled(done_ * kWidth / total_, '#');
  fmt::print(stderr, "\r[{:.<{}}] {}/{}", filled, kWidth, done_, total_);
}

}  // namespace cub
