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
  const Script script =
      options.script.empty()
          ? Script()
          : parseScript(options.script, readFile(options.script), level.wallHeightInFile());

  const gl::HeadlessContext context(options.device);
  gpu::Shaders shaders{ShaderFolder(options.shaders)};
  const Stopwatch uploading;
  gpu::Renderer renderer(level, shaders, view.look);
  glFinish();
  loadMs += uploading.milliseconds();
  renderer.accelerate(options.accelerated);
  const double readyMs = reading.milliseconds();

  const FrameTimes times =
      options.script.empty()
          ? timeTurn(renderer, level, frame, options.frames, options.minimap)
          : timeScript(renderer, level, frame, script, options.stepsInFrame, options.minimap);
  const double firstFrameMs = readyMs + times.firstMs;
  if (options.json) {
    printJson({{"median_ms", times.medianMs},
               {"p99_ms", times.p99Ms},
               {"worst_ms", times.worstMs},
               {"cpu_ms", times.cpuMs},
               {"load_ms", loadMs},
               {"first_frame_ms", firstFrameMs},
               {"renderer", gl::driverName()},
               {"width", view.size.x},
               {"height", view.size.y},
               {"frames", times.frames}});
  } else {
    fmt::print("{} frames at {}x{} on {}\n", times.frames, view.size.x, view.size.y,
               gl::driverName());
    fmt::print("  median       {:8.2f} ms  ({:.0f} frames a second)\n", times.medianMs,
               1000 / times.medianMs);
    for (const auto& [name, milliseconds] : {std::pair{"99th centile", times.p99Ms},
                                             {"worst", times.worstMs},
                                             {"on the CPU", times.cpuMs},
                                             {"load", loadMs},
                                             {"first frame", firstFrameMs}})
      fmt::print("  {:12} {:8.2f} ms\n", name, milliseconds);
  }
  return kExitSuccess;
}

}  // namespace cub
