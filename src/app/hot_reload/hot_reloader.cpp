#include "app/hot_reload/hot_reloader.hpp"

namespace cub {

HotReloader::HotReloader(HotReloadSpec spec, LoadResult loaded,
                         std::chrono::system_clock::time_point readAt)
    : spec_(std::move(spec)),
      stage_(std::make_unique<Stage>(std::move(loaded.level).value(), shaders_, spec_.look)) {
  levelWatch_.watch(loaded.sources, readAt);
  reloadShaders();
}

void HotReloader::stage(LoadResult loaded) {
  auto fresh = std::make_unique<Stage>(levelOrFailure(std::move(loaded)), shaders_, spec_.look);
  if (runnable_) fresh->renderer.compile(shaders_, spec_.look);
  fresh->renderer.rehearseOnce();
  stage_ = std::move(fresh);
}

void HotReloader::open(const std::string& file, LoadResult loaded,
                       std::chrono::system_clock::time_point readAt) {
  const std::vector<fs::path> sources = loaded.sources;
  stage(std::move(loaded));
  spec_.file = file;
  levelFaults_.clear();
  levelWatch_.watch(sources, readAt);
}

HotReloader::Reloaded HotReloader::poll() {
  return reload(shaderWatch_.changed(), levelWatch_.changed());
}

HotReloader::Reloaded HotReloader::reload(bool shaders, bool level) {
  if (!shaders && !level) return {};
  const bool wasFaulty = !faults().empty();
  // A level may need a variant of the shaders that only their mending lets compile.
  Reloaded done{.shaders = shaders && reloadShaders()};
  done.level = (level || (done.shaders && !levelFaults_.empty())) && reloadLevel(done.edit);
  done.faultsChanged = wasFaulty || !faults().empty();
  return done;
}

bool HotReloader::reloadShaders() {
  const auto readAt = std::chrono::system_clock::now();
  gpu::Shaders fresh(ShaderFolder(spec_.shaders), shaders_);
  shaderFaults_.clear();
  try {
    stage_->renderer.compile(fresh, spec_.look);
  } catch (const Failure& failure) {
    shaderFaults_ = failure.faults();
  }
  shaderWatch_.watch(fresh.sources(), readAt);
  if (!shaderFaults_.empty()) return false;
  shaders_ = std::move(fresh);
  if (runnable_) stage_->renderer.useGeneralVariantOnce();
  stage_->renderer.rehearseOnce();
  return runnable_ = true;
}

bool HotReloader::reloadLevel(Alignment& edit) {
  const auto readAt = std::chrono::system_clock::now();
  LoadResult loaded = loadLevel(spec_.file, spec_.load);
  levelWatch_.watch(loaded.sources, readAt);
  if (levelFaults_.empty() && loaded.level == stage_->level) return false;
  levelFaults_.clear();
  if (loaded.level) edit = Alignment(stage_->level, *loaded.level);
  try {
    stage(std::move(loaded));
  } catch (const Failure& failure) {
    levelFaults_ = failure.faults();
  }
  return levelFaults_.empty();
}

std::vector<Diagnostic> HotReloader::faults() const {
  std::vector<Diagnostic> all = shaderFaults_;
  all.insert(all.end(), levelFaults_.begin(), levelFaults_.end());
  return all;
}

}  // namespace cub
