#include "game/campaign/progress.hpp"

#include <algorithm>

#include "core/config/toml_file.hpp"

namespace cub {
namespace {

constexpr std::array<std::pair<std::string_view, int Score::*>, 3> kCounts{
    {{"slain", &Score::slain}, {"treasures", &Score::treasures}, {"secrets", &Score::secrets}}};

constexpr TomlFile::Kind kKind{"progress-damaged", "progress is"};

/// No level can be won faster. Version 0.1.0 stored such times for runs that began at the exit.
constexpr double kLeastSeconds = 1;

std::map<std::string, Score> readScores(TomlFile& stored) {
  constexpr double kMost = 1e9;
  std::map<std::string, Score> best;
  const toml::table& won = stored.section(stored.table(), "won");
  for (const auto& [map, node] : won) {
    const toml::table& figures = stored.section(won, map.str());
    Score& score = best[std::string(map.str())];
    const double seconds = stored.number(figures, "seconds", 0, kMost).value_or(0);
    score.seconds = seconds < kLeastSeconds ? 0 : seconds;
    for (const auto& [name, field] : kCounts)
      score.*field = static_cast<int>(stored.number(figures, name, 0, kMost).value_or(0));
  }
  return best;
}

}  // namespace

fs::path progressFile() {
  return configFile("progress.toml");
}

Progress loadProgress(const fs::path& file) {
  TomlFile stored(file, kKind);
  return {readScores(stored), stored.faults()};
}

void recordWin(const fs::path& file, const std::string& map, const Score& score) {
  TomlFile::edit(file, kKind, [&](TomlFile& stored) {
    std::map<std::string, Score> all = readScores(stored);
    const bool isFirst = !all.contains(map);
    const Score& best = all[map];
    if (score.seconds > 0 && (best.seconds == 0 || score.seconds < best.seconds))
      stored.set({"won", map, "seconds"}, score.seconds);
    for (const auto& [name, field] : kCounts) {
      if (isFirst || score.*field > best.*field)
        stored.set({"won", map, name}, static_cast<double>(score.*field));
    }
  });
}

const Chapter& nextChapter(std::span<const Chapter> all, const Progress& progress) {
  const auto next = std::ranges::find_if(
      all, [&](const Chapter& chapter) { return !progress.best.contains(chapter.file); });
  return next == all.end() ? all.front() : *next;
}

}  // namespace cub
