#include "app/window/scoreboard.hpp"

#include <algorithm>
#include <utility>

namespace cub {
namespace {

constexpr const char* kProgressTrouble = "Progress cannot be saved";

}  // namespace

Scoreboard::Scoreboard(fs::path file, Notices& notices)
    : file_(std::move(file)), notices_(notices) {
  watch_.watch({&file_, 1}, std::chrono::system_clock::now());
}

bool Scoreboard::update() {
  if (!watch_.changed() && !isStale_) return false;
  isStale_ = false;
  progress_ = loadProgress(file_);
  notices_.report(kProgressTrouble, progress_.faults);
  return true;
}

void Scoreboard::addWin(const std::string& map, const Score& score) {
  if (!std::ranges::contains(chapters(), map, &Chapter::file)) return;
  if (notices_.attempt(kProgressTrouble, [&] { recordWin(file_, map, score); })) isStale_ = true;
}

}  // namespace cub
