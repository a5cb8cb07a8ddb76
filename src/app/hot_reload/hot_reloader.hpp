#pragma once

#include <memory>

#include "app/hot_reload/file_watch.hpp"
#include "render/gpu/renderer.hpp"
#include "world/formats/load.hpp"
#include "world/level/alignment.hpp"

namespace cub {

struct HotReloadSpec {
  std::string file;
  LoadOptions load;
  std::optional<fs::path> shaders;
  Look look = Look::Full;
};

/// A level and its shaders, kept in step with their files. Whatever goes wrong in a reload, the
/// last good ones stay. It needs a GL context for as long as it lives.
class HotReloader {
 public:
  struct Reloaded {
    bool shaders = false;
    bool level = false;
    Alignment edit;  ///< From the level that was running to the new one.
    bool faultsChanged = false;
  };

  /// `loaded` must hold a level, read no earlier than `readAt`. Throws Failure if the driver cannot
  /// hold it. Broken shaders are only a fault.
  HotReloader(HotReloadSpec spec, LoadResult loaded, std::chrono::system_clock::time_point readAt);

  /// Goes on to another map, as the constructor takes one. If it throws Failure, nothing changes.
  void open(const std::string& file, LoadResult loaded,
            std::chrono::system_clock::time_point readAt);

  /// Reloads whatever has been saved since the last call.
  Reloaded poll();
  Reloaded reload(bool shaders, bool level);

  const std::string& file() const { return spec_.file; }
  const Level& level() const { return stage_->level; }
  /// Null until the shaders have compiled once.
  gpu::Renderer* renderer() { return runnable_ ? &stage_->renderer : nullptr; }
  gpu::Shaders& shaders() { return shaders_; }

  /// Why the files on disk are not what is running. Empty when they are.
  std::vector<Diagnostic> faults() const;

 private:
  struct Stage {
    Stage(Level loaded, gpu::Shaders& shaders, Look look)
        : level(std::move(loaded)), renderer(level, shaders, look) {}
    Level level;
    gpu::Renderer renderer;
  };

  void stage(LoadResult loaded);
  bool reloadShaders();
  bool reloadLevel(Alignment& edit);

  HotReloadSpec spec_;
  gpu::Shaders shaders_;
  std::unique_ptr<Stage> stage_;
  bool runnable_ = false;
  FileWatch shaderWatch_;
  FileWatch levelWatch_;
  std::vector<Diagnostic> shaderFaults_;
  std::vector<Diagnostic> levelFaults_;
};

}  // namespace cub
