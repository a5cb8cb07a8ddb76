#include <fmt/format.h>

#include "app/commands/commands.hpp"
#include "app/commands/frame_times.hpp"
#include "app/commands/json.hpp"
#include "core/base/stopwatch.hpp"
#include "render/gl/driver.hpp"
#include "render/gl/headless_context.hpp"

namespace cub {
namespace {

constexpr glm::ivec2 kBenchSize{1920, 1080};

}  // namespace

int runBench(const Options& options) {
  const Stopwatch reading;
  const Level level = levelOrFailure(loadLevel(options.file, options.load));
  double loadMs = reading.milliseconds();
  const StillFrame frame = stillFrameOf(options, level, kBenchSize);
  const View& view = frame.eyes;

  const gl::HeadlessContext context(options.device);
  gpu::Shaders shaders{ShaderFolder(options.shaders)};
  const Stopwatch uploading;
  gpu::Renderer renderer(level, shaders, view.look);
  glFinish();
  loadMs += uploading.milliseconds();
  renderer.accelerate(options.accelerated);

  const auto [median, p99, total] =
      timeTurn(renderer, level, frame, options.frames, options.minimap);
  const double firstFrameMs = reading.milliseconds() - total;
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
