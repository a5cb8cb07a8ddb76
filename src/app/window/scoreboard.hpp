#pragma once

#include "app/hot_reload/file_watch.hpp"
#include "app/ui/notices.hpp"
#include "game/campaign/progress.hpp"

namespace cub {

/// The player's progress through the bundled levels, kept in step with its file.
class Scoreboard {
 public:
  Scoreboard(fs::path file, Notices& notices);

  const Progress& progress() const { return progress_; }
  /// Reads the file if it has changed, or has yet to be read, and says whether it did.
  bool update();
  /// Does nothing for a map that is not one of those levels.
  void addWin(const std::string& map, const Score& score);

 private:
  fs::path file_;
  Notices& notices_;
  FileWatch watch_;
  Progress progress_;
  bool isStale_ = true;
};

}  // namespace cub
