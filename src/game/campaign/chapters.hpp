#pragma once

#include <string>
#include <vector>

namespace cub {

/// The scene behind the title screen.
constexpr const char* kTitleMap = "builtin:title.cub";

/// One level of the bundled game: a bundled map named like `2-hall-of-mirrors.cub`.
struct Chapter {
  std::string file;  ///< As `loadLevel` takes it.
  std::string label;
};

/// In the order that they are played.
std::vector<Chapter> chapters();

}  // namespace cub
