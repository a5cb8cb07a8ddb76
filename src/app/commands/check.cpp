#include <fmt/format.h>

#include <algorithm>

#include "app/commands/commands.hpp"
#include "app/commands/json.hpp"
#include "core/base/parallel.hpp"
#include "world/formats/map_folder.hpp"

namespace cub {
namespace {

/// Files are judged this many at a time, so that a long run prints as it goes.
constexpr size_t kBatch = 256;

struct CheckResult {
  std::string file;
  std::optional<glm::ivec2> size;  ///< Present if the map is sound.
  std::vector<Diagnostic> faults;
  std::vector<Diagnostic> guesses;
};

/// As its author counts it: thin walls have a ring of outside cells around them.
glm::ivec2 sizeOf(const Level& level) {
  return level.cells.size() - level.margin - 2 * level.border;
}

CheckResult judge(const ListedMap& map, const LoadOptions& options) {
  if (map.fault) return {.file = map.file, .faults = {*map.fault}};
  LoadResult loaded = loadLevel(map.file, options);
  return {map.file, loaded.level ? std::optional(sizeOf(*loaded.level)) : std::nullopt,
          std::move(loaded.faults), std::move(loaded.guesses)};
}

Json jsonOf(const CheckResult& checked) {
  Json json{{"file", checked.file}, {"ok", checked.size.has_value()}};
  if (checked.size) json.update({{"width", checked.size->x}, {"height", checked.size->y}});
  json.update({{"errors", toJson(checked.faults)}, {"guesses", toJson(checked.guesses)}});
  return json;
}

/// It starts with the map's name, even if the fault lies in an image.
std::string lineOf(const CheckResult& checked, bool countGuesses) {
  const std::string file = printable(checked.file);
  if (checked.size) {
    const size_t guesses = countGuesses ? checked.guesses.size() : 0;
    return fmt::format(
        "{}: ok, {}x{}{}", file, checked.size->x, checked.size->y,
        guesses == 0 ? "" : fmt::format(", {} guess{}", guesses, guesses > 1 ? "es" : ""));
  }
  const Diagnostic& first = checked.faults[0];
  const size_t more = checked.faults.size() - 1;
  return fmt::format("{}{}{}", first.place.file == checked.file ? "" : file + ": ",
                     describeBriefly(first), more == 0 ? "" : fmt::format(" (and {} more)", more));
}

class Report {
 public:
  explicit Report(const Options& options) : options_(options) {}

  void add(const CheckResult& checked) {
    ++(checked.size ? passed_ : refused_);
    if (!checked.size && !options_.brief) {
      std::fflush(stdout);
      printRefusal(checked.faults);
    }
    if (options_.json) return files_.push_back(jsonOf(checked));
    if (checked.size || options_.brief) fmt::print("{}\n", lineOf(checked, options_.brief));
    if (!options_.brief)
      guesses_.insert(guesses_.end(), checked.guesses.begin(), checked.guesses.end());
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
    std::vector<CheckResult> batch(std::min(kBatch, maps.size() - first));
    parallelFor(static_cast<int>(batch.size()),
                [&](int index) { batch[index] = judge(maps[first + index], options.load); });
    for (const CheckResult& checked : batch) report.add(checked);
  }
  return report.finish();
}

}  // namespace cub
