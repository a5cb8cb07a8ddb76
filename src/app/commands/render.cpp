#include <fmt/format.h>

#include "app/commands/commands.hpp"
#include "core/base/limits.hpp"
#include "core/image/codec.hpp"
#include "render/gl/headless_context.hpp"
#include "render/gpu/renderer.hpp"
#include "verify/reference/renderer.hpp"

namespace cub {
namespace {

Image renderOnGpu(const Level& level, const StillFrame& frame, const Options& options) {
  const gl::HeadlessContext context(options.device);
  gpu::Shaders shaders{ShaderFolder(options.shaders)};
  gpu::Renderer renderer(level, shaders, frame.eyes.look);
  return renderer.render(viewOf(level, renderer.field(), frame));
}

void checkSparesInputs(const fs::path& output, std::span<const fs::path> inputs) {
  for (const fs::path& input : inputs) {
    if (std::error_code absent; !fs::equivalent(output, input, absent)) continue;
    throw Failure({"output-is-input",
                   "the picture would replace a file that the map is made of",
                   "choose another name",
                   {output.string()}});
  }
}

int renderTo(const fs::path& output, const Options& options) {
  LoadResult loaded = loadLevel(options.file, options.load);
  checkSparesInputs(output, loaded.sources);
  const std::string extension = upperCase(output.extension().string());
  if (extension != ".PNG" && extension != ".BMP" && !extension.empty()) {
    throw Failure({"usage",
                   "a picture can be written only as PNG or BMP",
                   "end the name in .png",
                   {output.string()}});
  }
  const Level level = levelOrFailure(std::move(loaded));
  const StillFrame frame =
      stillFrameOf(options, level, level.windowSize.value_or(kDefaultWindowSize));
  const View& view = frame.eyes;
  if (std::max(view.size.x, view.size.y) > kMaxFrameSide) {
    throw Failure({"limit-frame-size",
                   fmt::format("R asks for {}x{}; the limit is {} pixels a side", view.size.x,
                               view.size.y, kMaxFrameSide),
                   "lower it, or give --size",
                   {options.file}});
  }
  const Image picture =
      options.backend == Backend::Gpu
          ? renderOnGpu(level, frame, options)
          : reference::Renderer(level, viewOf(level, DistanceField(level), frame)).render();
  writeFile(output, extension == ".BMP" ? encodeBmp(picture) : encodePng(picture));
  return kExitSuccess;
}

}  // namespace

int runRender(const Options& options) {
  return renderTo(options.output, options);
}

int runSave(const Options& options) {
  return renderTo("cub3D.bmp", options);
}

}  // namespace cub
