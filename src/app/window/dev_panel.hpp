#pragma once

#include "app/hot_reload/hot_reloader.hpp"
#include "app/window/frame_timer.hpp"
#include "verify/reference/renderer.hpp"

namespace cub {

/// Frame times, the pose, debug views, a pixel inspector and sliders for a shader's uniforms.
class DevPanel {
 public:
  void toggle() { open_ = !open_; }
  bool isOpen() const { return open_; }

  FrameTimer& timer() { return timer_; }
  gpu::Output output() const { return open_ ? output_ : gpu::Output::Picture; }

  /// Traces the inspected pixel on both sides. It draws off screen, and throws Failure.
  void inspect(gpu::Renderer& renderer, const Level& level, const View& view);
  void draw(const Pose& pose, gpu::Tweaks& tweaks);

 private:
  void drawTimes() const;
  void drawInspector();

  bool open_ = false;
  gpu::Output output_ = gpu::Output::Picture;
  FrameTimer timer_;
  glm::vec2 inspected_{0.5};  ///< As a share of the window.
  glm::ivec2 pixel_{0};
  bool pinned_ = false;
  reference::Sample gpu_{};
  reference::Sample reference_{};
};

}  // namespace cub
