#pragma once

#include "core/platform/platform.hpp"

namespace cub {

/// Shows a window's frames, in step with the screen if that is wanted.
///
/// Wayland does not say that a window is hidden. It only stops asking for frames, and a driver that
/// waits to be asked would hold the game for ever. So there the waiting is done here, with a limit.
class FramePacer {
 public:
  explicit FramePacer(GLFWwindow* window);
  FramePacer(const FramePacer&) = delete;
  FramePacer& operator=(const FramePacer&) = delete;
  ~FramePacer() = default;

  void setVsync(bool vsync);
  /// Some drivers forget it when the window changes screens.
  void restoreVsync() { isIntervalSet_ = false; }
  void present();
  /// Takes in events until the next frame is due. Call it after taking those that have come.
  void wait();
  bool isHidden() const { return isAwaited_ && isOverdue_; }

 private:
  GLFWwindow* window_;
  platform::WaylandSurface* surface_;  ///< Null on any other system.
  bool vsync_ = true;
  bool isIntervalSet_ = false;
  bool isAwaited_ = false;  ///< The compositor has yet to ask for the next frame.
  bool isOverdue_ = false;
  double awaitedSince_ = 0;  ///< In GLFW's seconds.
};

}  // namespace cub
