#include <fmt/core.h>

#include <algorithm>

#include "base/parallel.hpp"
#include "cli/commands.hpp"
#include "cli/json.hpp"
#include "formats/map_folder.hpp"

namespace cub {
namespace {

/// Files are judged this many at a time, so that a long run prints as it goes.
constexpr size_t kBatch = 256;

struct Verdict {
  std::string file;
  std::optional<glm::ivec2> size;  ///< Present if the map is sound.
  std::vector<Diagnostic> faults;
  std::vector<Diagnostic> guesses;
};

/// As its author counts it: thin walls have a ring of outside cells around them.
glm::ivec2 sizeOf(const Level& level) {
  return level.cells.size() - level.margin - (level.hasThinWalls() ? 2 : 0);
}

Verdict judge(const ListedMap& map, const LoadOptions& options) {
  if (map.fault) return {.file = map.file, .faults = {*map.fault}};
  LoadResult loaded = loadLevel(map.file, options);
  return {map.file, loaded.level ? std::optional(sizeOf(*loaded.level)) : std::nullopt,
          std::move(loaded.faults), std::move(loaded.guesses)};
}

Json jsonOf(const Verdict& verdict) {
  Json json{{"file", verdict.file}, {"ok", verdict.size.has_value()}};
  if (verdict.size) json.update({{"width", verdict.size->x}, {"height", verdict.size->y}});
  json.update({{"errors", toJson(verdict.faults)}, {"guesses", toJson(verdict.guesses)}});
  return json;
}

/// It starts with the map's name, even if the fault lies in an image.
std::string lineOf(const Verdict& verdict, bool countGuesses) {
  const std::string file = printable(verdict.file);
  if (verdict.size) {
    const size_t guesses = countGuesses ? verdict.guesses.size() : 0;
    return fmt::format(
        "{}: ok, {}x{}{}", file, verdict.size->x, verdict.size->y,
        guesses == 0 ? "" : fmt::format(", {} guess{}", guesses, guesses > 1 ? "es" : ""));
  }
  const Diagnostic& first = verdict.faults[0];
  const size_t more = verdict.faults.size() - 1;
  return fmt::format("{}{}{}", first.place.file == verdict.file ? "" : file + ": ",
                     describeBriefly(first), more == 0 ? "" : fmt::format(" (and {} more)", more));
}

class Report {
 public:
  explicit Report(const Options& options) : options_(options) {}

  void add(const Verdict& verdict) {
    ++(verdict.size ? passed_ : refused_);
    if (!verdict.size && !options_.brief) {
      std::fflush(stdout);
      printRefusal(verdict.faults);
    }
    if (options_.json) return files_.push_back(jsonOf(verdict));
    if (verdict.size || options_.brief) fmt::print("{}\n", lineOf(verdict, options_.brief));
    if (!options_.brief)
      guesses_.insert(guesses_.end(), verdict.guesses.begin(), verdict.guesses.end());
  }

  int finish() const {
    const size_t count = passed_ + refused_;
    const std::string sum = fmt::format("{} file{}: {} ok, {} refused", count,
                                        count == 1 ? "" : "s", passed_, refused_);
    std::fflush(stdout);
    // Held back so that `Error` is the first line of standard error whenever a file is refused.
    printDiagnostics(guesses_);
    if (options_.json) {
      printJson(
          {{"ok", refused_ == 0}, {"passed", passed_}, {"refused", refused_}, {"files", files_}});
    } else if (options_.brief) {
      if (refused_ > 0) printRefusal({{Diagnostic{.message = sum}}});
    } else if (count > 1) {
      fmt::print("{}\n", sum);
    }
    return refused_ == 0 ? kExitSuccess : kExitFailure;
  }

 private:
  const Options& options_;
  Json files_ = Json::array();
  std::vector<Diagnostic> guesses_;
  size_t passed_ = 0;
  size_t refused_ = 0;
};

}  // namespace

int runCheck(const Options& options) {
  std::vector<ListedMap> maps;
  for (const std::string& path : options.files)
    std::ranges::move(listMaps(path), std::back_inserter(maps));
  Report report(options);
  for (size_t first = 0; first < maps.size(); first += kBatch) {
    std::vector<Verdict> verdicts(std::min(kBatch, maps.size() - first));
    parallelFor(static_cast<int>(verdicts.size()),
                [&](int index) { verdicts[index] = judge(maps[first + index], options.load); });
    for (const Verdict& verdict : verdicts) report.add(verdict);
  }
  return report.finish();
}

}  // namespace cub
