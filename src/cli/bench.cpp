#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "base/stopwatch.hpp"
#include "cli/commands.hpp"
#include "cli/json.hpp"
#include "gl/driver.hpp"
#include "gl/headless_context.hpp"
#include "window/map_view.hpp"

namespace cub {
namespace {

constexpr glm::ivec2 kDefaultSize{1920, 1080};
constexpr double kSecondsAFrame = 1.0 / 60;

double timeFrame(gpu::Renderer& renderer, const Level& level, const Shot& shot, bool withMinimap) {
  const Stopwatch frame;
  const View view = viewOf(level, renderer.field(), shot);
  renderer.draw(view);
  if (withMinimap) drawMinimap(renderer, level, view);
  glFinish();
  return frame.milliseconds();
}

}  // namespace

int runBench(const Options& options) {
  const Stopwatch reading;
  const Level level = levelOrFailure(loadLevel(options.file, options.load));
  double loadMs = reading.milliseconds();
  Shot shot = shotOf(options, level, kDefaultSize);
  View& view = shot.eyes;

  const gl::HeadlessContext context;
  gpu::Shaders shaders{ShaderFolder(options.shaders)};
  const Stopwatch uploading;
  gpu::Renderer renderer(level, shaders, view.look);
  glFinish();
  loadMs += uploading.milliseconds();
  renderer.accelerate(options.accelerated);

  const gl::Canvas canvas(view.size, gl::kRgba8);
  timeFrame(renderer, level, shot, options.minimap);  // Compiles the shaders.
  std::vector<double> times;
  for (int frame = 0; frame < options.frames; ++frame) {
    view.pose.heading += 360.0 / options.frames;
    view.time += kSecondsAFrame;
    times.push_back(timeFrame(renderer, level, shot, options.minimap));
  }
  gl::checkErrors("while drawing");
  const double firstFrameMs =
      reading.milliseconds() - std::accumulate(times.begin(), times.end(), 0.0);

  std::ranges::sort(times);
  const double median = times[times.size() / 2];
  const double p99 = times[(times.size() * 99 + 99) / 100 - 1];
  if (options.json) {
    printJson({{"median_ms", median},
               {"p99_ms", p99},
               {"load_ms", loadMs},
               {"first_frame_ms", firstFrameMs},
               {"renderer", gl::driverName()},
               {"width", view.size.x},
               {"height", view.size.y},
               {"frames", options.frames}});
  } else {
    fmt::print("{} frames at {}x{} on {}\n", options.frames, view.size.x, view.size.y,
               gl::driverName());
    fmt::print("  median       {:8.2f} ms  ({:.0f} frames a second)\n", median, 1000 / median);
    fmt::print("  99th centile {:8.2f} ms\n  load         {:8.2f} ms\n  first frame  {:8.2f} ms\n",
               p99, loadMs, firstFrameMs);
  }
  return kExitSuccess;
}

}  // namespace cub
