#include "campaign/progress.hpp"

#include <algorithm>

#include "stored/toml_file.hpp"

namespace cub {
namespace {

constexpr std::array<std::pair<std::string_view, int Score::*>, 3> kCounts{
    {{"slain", &Score::slain}, {"treasures", &Score::treasures}, {"secrets", &Score::secrets}}};

TomlFile open(const fs::path& file) {
  return TomlFile(file, "progress-damaged", "progress is");
}

std::map<std::string, Score> readScores(TomlFile& stored) {
  constexpr double kMost = 1e9;
  std::map<std::string, Score> best;
  for (const auto& [map, node] : stored.section(stored.table(), "won")) {
    const toml::table& figures = stored.section(stored.section(stored.table(), "won"), map.str());
    Score& score = best[std::string(map.str())];
    score.seconds = stored.number(figures, "seconds", 0, kMost).value_or(0);
    for (const auto& [name, field] : kCounts)
      score.*field = static_cast<int>(stored.number(figures, name, 0, kMost).value_or(0));
  }
  return best;
}

}  // namespace

fs::path progressFile() {
  return storedFile("progress.toml");
}

Progress loadProgress(const fs::path& file) {
  TomlFile stored = open(file);
  return {readScores(stored), stored.faults()};
}

void recordWin(const fs::path& file, const std::string& map, const Score& score) {
  TomlFile stored = open(file);
  const Score best = readScores(stored)[map];
  toml::table& figures = stored.section(stored.section(stored.table(), "won"), map);
  figures.insert_or_assign(
      "seconds", best.seconds > 0 ? std::min(best.seconds, score.seconds) : score.seconds);
  for (const auto& [name, field] : kCounts)
    figures.insert_or_assign(name, std::max(best.*field, score.*field));
  stored.save();
}

const Chapter& nextChapter(std::span<const Chapter> all, const Progress& progress) {
  const auto next = std::ranges::find_if(
      all, [&](const Chapter& chapter) { return !progress.best.contains(chapter.file); });
  return next == all.end() ? all.front() : *next;
}

}  // namespace cub
