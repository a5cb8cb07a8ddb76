#pragma once

#include "app/hot_reload/file_watch.hpp"
#include "app/ui/notices.hpp"

namespace cub {

/// The player's gamepad mappings, read again whenever their file is saved.
class GamepadMappings {
 public:
  GamepadMappings(fs::path file, Notices& notices);

  /// Call it every frame.
  void update();

 private:
  void load();

  fs::path file_;
  Notices& notices_;
  FileWatch watch_;
};

}  // namespace cub
