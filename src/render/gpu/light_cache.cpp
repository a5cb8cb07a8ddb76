#include "render/gpu/light_cache.hpp"

#include <algorithm>
#include <bit>

#include "render/gl/driver.hpp"
#include "render/gpu/cell_writer.hpp"
#include "render/gpu/units.hpp"
#include "render/gpu/variant.hpp"

namespace cub::gpu {
namespace {

constexpr int kLeastCapacity = 1024;   // More than any page has layers.
constexpr int kFirstCapacity = 4096;   // 8 MB
constexpr int kAmpleCapacity = 16384;  // Beyond this it grows only if one frame needs it to.

int mostPages() {
  return gl::driverLimit(GL_MAX_TEXTURE_SIZE) / kPageSide * kPagesInRow;
}

/// Returns whether it had to make a new one.
bool resize(std::optional<gl::Canvas>& canvas, int pages, GLint filter) {
  const glm::ivec2 size = glm::ivec2(kPagesInRow, pages / kPagesInRow) * kPageSide;
  if (canvas && canvas->size() == size) return false;
  // Filtering reads past a page's edge with a weight of zero, which would not hide a NaN.
  canvas.emplace(gl::TextureSpec{"the light in view", gl::kRgba16Float, size, 0, filter}).clear();
  return true;
}

class FramebufferKeeper {
 public:
  FramebufferKeeper() { glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &name_); }
  FramebufferKeeper(const FramebufferKeeper&) = delete;
  FramebufferKeeper& operator=(const FramebufferKeeper&) = delete;
  ~FramebufferKeeper() { glBindFramebuffer(GL_FRAMEBUFFER, name_); }

 private:
  GLint name_ = 0;
};

}  // namespace

LightCache::LightCache(const Level& level, const Lighting& lighting)
    : lists_(level, lighting),
      lights_(level, lighting, lists_),
      pages_(level, lists_),
      hasChangingLights_(!std::ranges::all_of(lighting.lights, &Light::isSteady)),
      rooms_({"the map", gl::kR32Unsigned, level.cells.size()}),
      capacity_(static_cast<int>(std::bit_ceil(
          std::clamp<size_t>(8 * level.cells.values().size(), kLeastCapacity, kFirstCapacity)))),
      storeCapacity_(capacity_) {}

std::vector<Defines> LightCache::variants(const Defines& levelDefines) const {
  std::vector<Defines> variants{variantOf(levelDefines, PagePass::Bake)};
  if (hasChangingLights_) variants.push_back(variantOf(levelDefines, PagePass::Relight));
  return variants;
}

void LightCache::makeRoom(const View& view, std::span<const SeenRoom> seen) {
  pages_.follow(view.scene);
  std::vector<glm::ivec2> laidOut = pages_.layOut(seen, view.scene);
  if (pages_.pagesUsed() > capacity_) {
    pages_.clear();
    laidOut = pages_.layOut(seen, view.scene);
    const auto needed = static_cast<int>(std::bit_ceil<unsigned>(pages_.pagesUsed()));
    const int roomy = std::max({capacity_, std::min(2 * capacity_, kAmpleCapacity), 2 * needed});
    capacity_ = std::max(needed, std::min(roomy, mostPages()));
  }
  resize(luxels_, capacity_, GL_LINEAR);
  if (hasChangingLights_ && resize(store_, storeCapacity_, GL_NEAREST)) pages_.emptyStore();
  writeCells(rooms_, std::move(laidOut), [&](glm::ivec2 cell) { return pages_.wordOf(cell); });
}

void LightCache::update(const View& view, std::span<const SeenRoom> seen, const MapTextures& map,
                        Shaders& shaders, const Defines& levelDefines, bool rehearse) {
  const FramebufferKeeper keeper;
  const std::vector<Defines> passes = variants(levelDefines);
  const size_t fingerprint = shaders.fingerprintOf(passes, view.time);
  if (std::exchange(shadersUsed_, fingerprint) != fingerprint) pages_.clear();
  lights_.update(view.time);
  makeRoom(view, seen);

  const std::vector<PageJobs> batches = pages_.refresh(seen, view.time, storeCapacity_);
  if (batches.size() > (storeCapacity_ < kAmpleCapacity ? 1 : 2))
    storeCapacity_ = std::min(2 * storeCapacity_, mostPages());
  for (const PageJobs& jobs : batches) {
    const gl::Program& bake = shaders.use(passes.front());
    map.bind(bake);
    lights_.bind(bake, 0);
    bake.set("uTime", static_cast<float>(view.time));
    if (store_) draw(*store_, jobs.layers, rehearse);
    draw(*luxels_, jobs.steady, rehearse);
    if (!store_) continue;
    bindTo(shaders.use(passes.back()), "uBaked", Unit::Baked, store_->texture());
    draw(*luxels_, jobs.relit, rehearse);
    glEnable(GL_BLEND);
    glBlendEquation(GL_FUNC_ADD);
    glBlendFunc(GL_ONE, GL_ONE);
    draw(*luxels_, jobs.further, rehearse);
    glDisable(GL_BLEND);
  }
}

void LightCache::draw(const gl::Canvas& canvas, std::span<const Quad> quads, bool rehearse) {
  if (quads.empty() && !rehearse) return;
  canvas.bind();
  glViewport(0, 0, canvas.size().x, canvas.size().y);
  mesh_.draw(quads, canvas.size());
}

void LightCache::bind(const gl::Program& program, double flash) const {
  lights_.bind(program, flash);
  bindTo(program, "uRooms", Unit::Rooms, rooms_);
  if (luxels_) bindTo(program, "uLuxels", Unit::Luxels, luxels_->texture());
}

}  // namespace cub::gpu
