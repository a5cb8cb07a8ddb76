#pragma once

#include "formats/load.hpp"
#include "view/view.hpp"

namespace cub {

constexpr glm::ivec2 kDefaultWindowSize{1280, 720};

struct PlayOptions {
  std::string file;
  LoadOptions load;
  std::optional<fs::path> shaders;
  std::optional<glm::ivec2> size;
  std::optional<Pose> pose;
  std::optional<double> fov;
  Look look = Look::Full;
  bool fullscreen = false;
  std::optional<bool> fromAbove;
  std::optional<fs::path> record;
};

/// Plays until the window is closed. Throws Failure.
void play(const PlayOptions& options);

}  // namespace cub
