#include "app/window/play.hpp"

#include <future>

#include "app/window/session.hpp"
#include "core/platform/platform.hpp"

namespace cub {

LoadOptions rulesFor(const std::string& file, const PlayOptions& options) {
  return {file.starts_with(kBuiltinPrefix) ? Rules::Default : options.load.rules,
          options.load.swapWalls};
}

bool play(const PlayOptions& options) {
  platform::surviveClosedOutput();
  platform::catchQuitSignals();
  const auto readAt = std::chrono::system_clock::now();
  LoadResult loaded = loadLevel(options.file, rulesFor(options.file, options));
  if (!loaded.level) throw Failure(loaded.faults);
  const Pose start = startingPose(*loaded.level, options.pose);
  std::optional<Recording> recording;
  if (options.record) recording.emplace(*options.record);
  if (platform::isAskedToQuit()) return true;
  // Made while the driver starts.
  auto mipmapping = std::async(std::launch::async, [&level = *loaded.level, &options] {
    if (options.look == Look::Full) level.mipmaps.of(level.images, 0);
  });
  Window window(options.size.value_or(loaded.level->windowSize.value_or(kDefaultWindowSize)),
                options.fullscreen || loadSettings(settingsFile()).settings.fullscreen);
  printDiagnostics(loaded.guesses);
  mipmapping.get();
  HotReloader reloader({options.file, options.load, options.shaders, options.look},
                       std::move(loaded), readAt);
  return Session(options, window, reloader, start, std::move(recording)).run();
}

}  // namespace cub
