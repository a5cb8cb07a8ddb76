#include "cli/frame_times.hpp"

#include <algorithm>
#include <numeric>

#include "base/stopwatch.hpp"
#include "gl/driver.hpp"
#include "window/map_view.hpp"

namespace cub {

FrameTimes timeTurn(gpu::Renderer& renderer, const Level& level, Shot shot, int frames,
                    bool withMinimap) {
  constexpr double kSecondsAFrame = 1.0 / 60;
  const gl::Canvas canvas(shot.eyes.size, gl::kRgba8);
  const auto timeFrame = [&] {
    const Stopwatch frame;
    const View view = viewOf(level, renderer.field(), shot);
    renderer.draw(view);
    if (withMinimap) drawMinimap(renderer, level, view);
    glFinish();
    return frame.milliseconds();
  };
  timeFrame();
  std::vector<double> times;
  for (int frame = 0; frame < frames; ++frame) {
    shot.eyes.pose.heading += 360.0 / frames;
    shot.eyes.time += kSecondsAFrame;
    times.push_back(timeFrame());
  }
  gl::checkErrors("while drawing");
  std::ranges::sort(times);
  return {times[times.size() / 2], times[(times.size() * 99 + 99) / 100 - 1],
          std::accumulate(times.begin(), times.end(), 0.0)};
}

}  // namespace cub
