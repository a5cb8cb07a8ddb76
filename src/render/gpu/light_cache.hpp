#pragma once

#include "render/gl/canvas.hpp"
#include "render/gpu/light_pages.hpp"
#include "render/gpu/light_textures.hpp"
#include "render/gpu/map_textures.hpp"
#include "render/gpu/shaders.hpp"

namespace cub::gpu {

/// The light on the surfaces in view, traced once and kept until it changes. The level and its
/// textures must outlive this.
class LightCache {
 public:
  LightCache(const Level& level, const Lighting& lighting, const MapTextures& map,
             const MaterialTextures& materials, const Defines& levelDefines);
  LightCache(const LightCache&) = delete;
  LightCache& operator=(const LightCache&) = delete;
  ~LightCache() = default;

  /// Those that it draws with.
  std::span<const Defines> variants() const { return variants_; }
  /// Readies the light on what a frame will show. With `rehearse`, it makes every kind of draw,
  /// even those that have nothing to do. The bound framebuffer stays so.
  void update(const View& view, std::span<const SeenRoom> seen, Shaders& shaders, bool rehearse);
  void bind(const gl::Program& program, double flash) const;

 private:
  /// As `variants_` has them. Each of the last two is followed by its variant with panels.
  enum Variant { kPatches, kGather, kBake, kRelight = kBake + 2 };

  int pagesNeeded() const;
  void makeRoom(const View& view, std::span<const SeenRoom> seen);
  void sendLists(std::vector<glm::vec4> lists);
  void bindSources(const gl::Program& program, const gl::Canvas& target) const;

  const Level* level_;
  const Lighting* lighting_;
  const MapTextures* map_;
  const MaterialTextures* materials_;
  std::vector<Defines> variants_;
  LightLists lists_;
  LightTextures lights_;
  LightPages pages_;
  gl::Texture rooms_;
  gl::Texture chunks_;
  gl::Texture roomLights_;
  int capacity_;  ///< In pages, as is the next.
  int storeCapacity_;
  std::optional<gl::Canvas> patches_;
  std::optional<gl::Canvas> gathered_;
  std::optional<gl::Canvas> store_;
  std::optional<gl::Canvas> luxels_;
  size_t shadersUsed_ = 0;
  QuadMesh mesh_;
};

}  // namespace cub::gpu
