#pragma once

#include <chrono>
#include <map>
#include <span>

#include "core/base/files.hpp"
#include "core/platform/platform.hpp"

namespace cub {

/// Notices saves by looking at paths, not open files, so that it makes no difference how an editor
/// saves, or how often.
class FileWatch {
 public:
  using Clock = std::chrono::steady_clock;

  /// A file has been saved when it has stood still this long.
  static constexpr auto kSettleTime = std::chrono::milliseconds(10);
  /// An editor may leave a file missing or empty this long in the middle of a save.
  static constexpr auto kGapTime = std::chrono::milliseconds(400);

  /// Call it after reading the files. A path that it knew keeps the state in which it was last
  /// reported, and a new one changed since `readAt` counts as changed, so no save is lost.
  void watch(std::span<const fs::path> paths, std::chrono::system_clock::time_point readAt);

  /// True once for each burst of saves.
  bool changed(Clock::time_point now = Clock::now());

 private:
  struct State {
    platform::FileStamp reported;
    platform::FileStamp seen;
  };

  std::map<fs::path, State> files_;
  Clock::time_point lastMotion_;
};

}  // namespace cub
