#pragma once

#include <span>

#include "core/base/diagnostic.hpp"
#include "core/base/files.hpp"
#include "game/campaign/chapters.hpp"
#include "game/simulation/score.hpp"

namespace cub {

struct Progress {
  /// For each map that has been won, the best of each figure. A time of 0 is none.
  std::map<std::string, Score> best;
  std::vector<Diagnostic> faults;
};

/// progress.toml, beside the settings.
fs::path progressFile();

/// A missing file is no fault.
Progress loadProgress(const fs::path& file);

/// Adds a win to the file, changing only the figures that it betters; an empty score betters none.
/// Throws Failure, and leaves the file alone, if the file is damaged.
void recordWin(const fs::path& file, const std::string& map, const Score& score);

/// The first that has not been won, or else the first of all.
const Chapter& nextChapter(std::span<const Chapter> all, const Progress& progress);

}  // namespace cub
