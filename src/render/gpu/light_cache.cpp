#include "render/gpu/light_cache.hpp"

#include <algorithm>
#include <bit>

#include "render/gl/driver.hpp"
#include "render/gpu/cell_writer.hpp"
#include "render/gpu/units.hpp"
#include "render/gpu/variant.hpp"

namespace cub::gpu {
namespace {

constexpr int kLeastCapacity = 2048;   // More than any page has layers.
constexpr int kFirstCapacity = 4096;   // 8 MB for each texture.
constexpr int kAmpleCapacity = 16384;  // Beyond this it grows only if one frame needs it to.
constexpr int kPagesToAChunk = 8;

int mostPages() {
  return gl::driverLimit(GL_MAX_TEXTURE_SIZE) / kPageSide * kPagesInRow;
}

gl::TextureSpec pagesOf(int pages, int side, GLint filter) {
  return {"the light in view", gl::kRgba16Float,
          glm::ivec2(kPagesInRow, pages / kPagesInRow) * side, 0, filter};
}

gl::Texture listsOf(size_t texels) {
  return gl::Texture({"the lights in view", gl::kRgba32Float, sizeToHold(texels)});
}

}  // namespace

LightCache::LightCache(const Level& level, const Lighting& lighting, const MapTextures& map,
                       const MaterialTextures& materials, const Defines& levelDefines)
    : level_(&level),
      lighting_(&lighting),
      map_(&map),
      materials_(&materials),
      variants_{variantOf(levelDefines, Pass::Patches, true),
                variantOf(levelDefines, Pass::Gather),
                variantOf(levelDefines, Pass::Bake),
                variantOf(levelDefines, Pass::Bake, true),
                variantOf(levelDefines, Pass::Relight),
                variantOf(levelDefines, Pass::Relight, true)},
      lists_(level, lighting),
      lights_(level, lighting, lists_),
      pages_(level, lists_),
      rooms_({"the map", gl::kR32Unsigned, level.cells.size()}),
      chunks_({"the map", gl::kR32Unsigned, level.cells.size() / kChunkSize + 1}),
      roomLights_(listsOf(0)),
      capacity_(static_cast<int>(std::bit_ceil(
          std::clamp<size_t>(4 * level.cells.values().size(), kLeastCapacity, kFirstCapacity)))),
      storeCapacity_(capacity_) {}

int LightCache::pagesNeeded() const {
  return std::max(pages_.pagesUsed(), kPagesToAChunk * pages_.chunks().pagesUsed());
}

void LightCache::makeRoom(const View& view, std::span<const SeenRoom> seen) {
  pages_.follow(view.scene);
  LightPages::LaidOut laidOut = pages_.layOut(seen, view.scene);
  if (pagesNeeded() > capacity_) {
    pages_.clear();
    laidOut = pages_.layOut(seen, view.scene);
    const auto needed = static_cast<int>(std::bit_ceil<unsigned>(pagesNeeded()));
    const int roomy = std::max({capacity_, std::min(2 * capacity_, kAmpleCapacity), 2 * needed});
    capacity_ = std::max(needed, std::min(roomy, mostPages()));
  }
  gl::resize(patches_, pagesOf(capacity_ / kPagesToAChunk, kPageSide, GL_NEAREST));
  gl::resize(gathered_, pagesOf(capacity_, kGatherSide, GL_LINEAR));
  gl::resize(luxels_, pagesOf(capacity_, kPageSide, GL_LINEAR), 2);
  if (gl::resize(store_, pagesOf(storeCapacity_, kPageSide, GL_NEAREST))) pages_.emptyStore();
  writeCells(rooms_, std::move(laidOut.rooms),
             [&](glm::ivec2 cell) { return pages_.wordOf(cell); });
  writeCells(chunks_, std::move(laidOut.chunks),
             [&](glm::ivec2 chunk) { return pages_.chunks().pageOf(chunk); });
}

void LightCache::sendLists(std::vector<glm::vec4> lists) {
  if (lists.empty()) return;
  const glm::ivec2 size = sizeToHold(lists.size());
  if (size.y > roomLights_.size().y) roomLights_ = listsOf(lists.size() + lists.size() / 2);
  lists.resize(static_cast<size_t>(size.x) * size.y);
  roomLights_.write(lists.data(), size, {0, 0, 0});
}

void LightCache::update(const View& view, std::span<const SeenRoom> seen, Shaders& shaders,
                        bool rehearse) {
  const gl::FramebufferKeeper keeper;
  const size_t fingerprint = shaders.fingerprintOf(variants_, view.time);
  if (std::exchange(shadersUsed_, fingerprint) != fingerprint) pages_.clear();
  std::vector<Source> lights;
  lights.reserve(lighting_->lights.size());
  for (const Light& light : lighting_->lights) lights.push_back(light.at(view.time));
  lights_.update(lights);
  makeRoom(view, seen);

  RoomLights roomLights(*level_, lists_, view, lights, materials_->places());
  PageJobs jobs = pages_.refresh(seen, roomLights, storeCapacity_);
  if (jobs.batches.size() > (storeCapacity_ < kAmpleCapacity ? 1 : 2))
    storeCapacity_ = std::min(2 * storeCapacity_, mostPages());
  sendLists(std::move(jobs.lists));

  const auto draw = [&](int variant, const std::optional<gl::Canvas>& canvas,
                        std::span<const Quad> quads) {
    if (!canvas || (quads.empty() && !rehearse)) return;
    const gl::Program& program = shaders.use(variants_[variant]);
    program.set("uTime", static_cast<float>(view.time));
    bindSources(program, *canvas);
    mesh_.draw(quads, *canvas);
  };
  draw(kPatches, patches_, jobs.patches);
  draw(kGather, gathered_, jobs.gathered);
  for (const PageJobs::Batch& batch : jobs.batches) {
    for (const int panels : {0, 1}) draw(kBake + panels, store_, batch.baked[panels]);
    for (const int panels : {0, 1}) draw(kRelight + panels, luxels_, batch.relit[panels]);
  }
}

void LightCache::bindSources(const gl::Program& program, const gl::Canvas& target) const {
  map_->bind(program);
  materials_->bind(program);
  lights_.bind(program, 0);
  bindTo(program, "uRoomLights", Unit::RoomLights, roomLights_);
  bindTo(program, "uChunks", Unit::Chunks, chunks_);
  for (const auto& [sampler, unit, canvas] : {std::tuple("uPatches", Unit::Patches, &patches_),
                                              {"uGathered", Unit::Gathered, &gathered_},
                                              {"uBaked", Unit::Baked, &store_}}) {
    if (*canvas && &**canvas != &target) bindTo(program, sampler, unit, (*canvas)->texture());
  }
}

void LightCache::bind(const gl::Program& program, double flash) const {
  lights_.bind(program, flash);
  bindTo(program, "uRooms", Unit::Rooms, rooms_);
  if (!luxels_) return;
  bindTo(program, "uLuxels", Unit::Luxels, luxels_->texture(0));
  bindTo(program, "uSlopes", Unit::Slopes, luxels_->texture(1));
}

}  // namespace cub::gpu
