#pragma once

#include "core/image/image.hpp"
#include "support/process.hpp"

namespace cub::test {

/// A screen of its own under Xvfb, with a window manager. Its files and the game's settings are in
/// the working directory. It throws if a tool fails.
///
/// If $CUB3D_TEST_WAYLAND is set, the game is a client of Weston, which is a window on that screen.
/// The game fills Weston's window, so what xdotool does to that, it does to the game.
class Display {
 public:
  explicit Display(glm::ivec2 size);

  /// The command, to be run on this screen.
  Arguments onScreen(Arguments arguments) const;
  void xdotool(Arguments arguments) const;
  /// Call it before starting the game with these arguments.
  void expect(const Arguments& command);
  /// Waits for the game's window, gives it the focus and returns its number.
  std::string findWindow() const;
  std::string titleOf(const std::string& window) const;
  /// Read straight from the server's memory, so quick enough to time things by.
  Rgba pixelAt(glm::ivec2 place) const;

 private:
  std::string waitForWindow(const char* property, const char* pattern) const;
  void resizeCompositor(glm::ivec2 size) const;
  /// The arguments of each request of this name that Weston has had since `expect`.
  std::vector<std::string> requests(const std::string& name) const;

  glm::ivec2 size_;
  Process server_;
  std::string number_;
  std::optional<Process> manager_;
  std::optional<Process> compositor_;
  glm::ivec2 wantedSize_{0};
  size_t loggedBefore_ = 0;
};

}  // namespace cub::test
