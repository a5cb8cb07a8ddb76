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
  std::optional<Viewpoint> viewpoint;
  std::optional<fs::path> record;
};

/// The rules asked for are for the user's own maps, and might refuse the bundled ones.
LoadOptions rulesFor(const std::string& file, const PlayOptions& options);

/// Plays until the window is closed or a signal asks it to end. Returns false if the recording was
/// not written. Throws Failure.
bool play(const PlayOptions& options);

}  // namespace cub
