#include "app/window/frame_pacer.hpp"

#include <utility>

#include "render/gl/glfw_context.hpp"

namespace cub {

FramePacer::FramePacer(GLFWwindow* window)
    : window_(window), surface_(platform::waylandSurfaceOf(window)) {}

void FramePacer::setVsync(bool vsync) {
  if (std::exchange(vsync_, vsync) != vsync) isIntervalSet_ = false;
}

void FramePacer::present() {
  if (!std::exchange(isIntervalSet_, true)) glfwSwapInterval(vsync_ && surface_ == nullptr ? 1 : 0);
  const bool asks = surface_ != nullptr && !isAwaited_;
  if (asks) platform::awaitFrameCallback(surface_, isAwaited_);
  glfwSwapBuffers(window_);
  if (asks) awaitedSince_ = glfwGetTime();
}

void FramePacer::wait() {
  constexpr double kPatienceSeconds = 0.25;
  while (true) {
    const double left = awaitedSince_ + kPatienceSeconds - glfwGetTime();
    isOverdue_ = isAwaited_ && left <= 0;
    if (!isAwaited_ || isOverdue_ || !vsync_) return;
    glfwWaitEventsTimeout(left);
  }
}

}  // namespace cub
