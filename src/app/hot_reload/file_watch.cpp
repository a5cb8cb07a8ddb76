#include "app/hot_reload/file_watch.hpp"

#include <algorithm>

namespace cub {

namespace {

/// A save from before a slow frame has settled already, and need not wait for another.
FileWatch::Clock::duration provenStillness(const platform::FileStamp& stamp) {
  const auto age = std::chrono::system_clock::now().time_since_epoch() -
                   std::chrono::nanoseconds(stamp.changedAt);
  return age > 2 * FileWatch::kSettleTime ? FileWatch::kSettleTime
                                          : FileWatch::Clock::duration::zero();
}

}  // namespace

void FileWatch::watch(std::span<const fs::path> paths,
                      std::chrono::system_clock::time_point readAt) {
  // File times lag the clock by up to a tick of the kernel's.
  const std::chrono::nanoseconds doubtFrom = (readAt - kSettleTime).time_since_epoch();
  std::map<fs::path, State> files;
  for (const fs::path& path : paths) {
    if (const auto known = files_.find(path); known != files_.end()) {
      files.insert(*known);
      continue;
    }
    const platform::FileStamp stamp = platform::stampOf(path);
    files[path] = {stamp.changedAt < doubtFrom.count() ? stamp : platform::FileStamp{}, stamp};
  }
  files_ = std::move(files);
}

bool FileWatch::changed(Clock::time_point now) {
  bool differs = false;
  bool gap = false;
  for (auto& [path, state] : files_) {
    const platform::FileStamp stamp = platform::stampOf(path);
    if (stamp != state.seen) lastMotion_ = std::max(lastMotion_, now - provenStillness(stamp));
    state.seen = stamp;
    differs = differs || stamp != state.reported;
    gap = gap || (stamp != state.reported && stamp.size == 0);
  }
  if (!differs || now - lastMotion_ < (gap ? kGapTime : kSettleTime)) return false;
  for (auto& [path, state] : files_) state.reported = state.seen;
  return true;
}

}  // namespace cub
