#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/base/diagnostic.hpp"
#include "core/base/files.hpp"
#include "world/formats/map_files.hpp"
#include "world/level/level.hpp"

namespace cub {

enum class Rules {
  Strict,   ///< The 42 subject and nothing more.
  Default,  ///< Also files as people save them, common bonus syntax and our own.
  Lenient,  ///< Also guesses at other authors' dialects.
};

struct LoadOptions {
  Rules rules = Rules::Default;
  bool swapWalls = false;  ///< NO is the face that points north, not the one seen looking north.
  bool readImages = true;  ///< Without them the level is good only for its verdict and its size.
};

struct LoadResult {
  std::optional<Level> level;  ///< Present if there are no faults.
  std::vector<Diagnostic> faults;
  std::vector<Diagnostic> guesses;  ///< What the lenient rules assumed.
  std::vector<fs::path> sources;    ///< Files whose change, or arrival, may change the result.
};

/// `file` is a path, or `builtin:` and the name of a bundled map.
LoadResult loadLevel(const std::string& file, const LoadOptions& options = {});

/// As loadLevel, for a file whose bytes are at hand.
LoadResult parseLevel(const std::string& file, std::string_view bytes,
                      const LoadOptions& options = {});

/// Prints any guesses and gives the level, or throws its faults as a Failure.
Level levelOrFailure(LoadResult loaded);

}  // namespace cub
