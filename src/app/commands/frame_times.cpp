#include "app/commands/frame_times.hpp"

#include <algorithm>
#include <numeric>

#include "core/base/stopwatch.hpp"
#include "render/gl/driver.hpp"
#include "render/gpu/minimap.hpp"

namespace cub {

FrameTimes timeTurn(gpu::Renderer& renderer, const Level& level, StillFrame frame, int frames,
                    bool withMinimap) {
  constexpr double kSecondsAFrame = 1.0 / 60;
  const gl::Canvas canvas(frame.eyes.size, gl::kRgba8);
  const auto timeFrame = [&] {
    const Stopwatch stopwatch;
    const View view = viewOf(level, renderer.field(), frame);
    renderer.draw(view);
    if (withMinimap) drawMinimap(renderer, level, view);
    glFinish();
    return stopwatch.milliseconds();
  };
  timeFrame();
  std::vector<double> times;
  for (int i = 0; i < frames; ++i) {
    frame.eyes.pose.heading += 360.0 / frames;
    frame.eyes.time += kSecondsAFrame;
    times.push_back(timeFrame());
  }
  gl::checkErrors("while drawing");
  std::ranges::sort(times);
  return {times[times.size() / 2], times[(times.size() * 99 + 99) / 100 - 1],
          std::accumulate(times.begin(), times.end(), 0.0)};
}

}  // namespace cub
