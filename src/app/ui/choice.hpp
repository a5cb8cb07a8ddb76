#pragma once

#include <string>

namespace cub {

/// What the player has asked for in a menu.
struct Choice {
  enum class Kind { None, Resume, Restart, Open, FreshMaze, Title, Quit };

  Kind kind = Kind::None;
  std::string file;  ///< To open.
};

}  // namespace cub
