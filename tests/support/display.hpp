#pragma once

#include "core/image/image.hpp"
#include "support/process.hpp"

namespace cub::test {

/// A screen of its own under Xvfb, with a window manager. Its files and the game's settings are in
/// the working directory. It throws if a tool fails.
class Display {
 public:
  explicit Display(glm::ivec2 size);

  /// The command, to be run on this screen.
  Arguments onScreen(Arguments arguments) const;
  void xdotool(Arguments arguments) const;
  /// Waits for the game's window, gives it the focus and returns its number.
  std::string findWindow() const;
  /// Read straight from the server's memory, so quick enough to time things by.
  Rgba pixelAt(glm::ivec2 place) const;

 private:
  glm::ivec2 size_;
  Process server_;
  std::string number_;
  std::optional<Process> manager_;
};

}  // namespace cub::test
