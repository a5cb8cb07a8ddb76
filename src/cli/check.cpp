#include <fmt/core.h>

#include "cli/commands.hpp"
#include "cli/json.hpp"

namespace cub {
namespace {

/// As its author counts it: thin walls have a ring of outside cells around them.
glm::ivec2 sizeOf(const Level& level) {
  return level.cells.size() - (level.hasThinWalls() ? 2 : 0);
}

Json verdictOf(const std::string& file, const LoadResult& loaded) {
  Json verdict{{"file", file}, {"ok", loaded.level.has_value()}};
  if (loaded.level) {
    verdict.update({{"width", sizeOf(*loaded.level).x}, {"height", sizeOf(*loaded.level).y}});
  }
  verdict.update({{"errors", toJson(loaded.faults)}, {"guesses", toJson(loaded.guesses)}});
  return verdict;
}

}  // namespace

int runCheck(const Options& options) {
  Json verdicts = Json::array();
  std::vector<Diagnostic> guesses;
  size_t refused = 0;
  for (const std::string& file : options.files) {
    const LoadResult loaded = loadLevel(file, options.load);
    std::fflush(stdout);
    if (!loaded.level) printRefusal(loaded.faults);
    refused += loaded.level ? 0 : 1;
    guesses.insert(guesses.end(), loaded.guesses.begin(), loaded.guesses.end());
    if (options.json) {
      verdicts.push_back(verdictOf(file, loaded));
    } else if (loaded.level) {
      fmt::print("{}: ok, {}x{}\n", printable(file), sizeOf(*loaded.level).x,
                 sizeOf(*loaded.level).y);
    }
  }
  // Held back so that `Error` is the first line of standard error whenever a file is refused.
  if (!options.json) printDiagnostics(guesses);
  const size_t passed = options.files.size() - refused;
  if (options.json) {
    printJson(
        {{"ok", refused == 0}, {"passed", passed}, {"refused", refused}, {"files", verdicts}});
  } else if (options.files.size() > 1) {
    fmt::print("{} files: {} ok, {} refused\n", options.files.size(), passed, refused);
  }
  return refused == 0 ? kExitSuccess : kExitFailure;
}

}  // namespace cub
