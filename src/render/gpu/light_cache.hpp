#pragma once

#include "render/gl/canvas.hpp"
#include "render/gpu/light_pages.hpp"
#include "render/gpu/light_textures.hpp"
#include "render/gpu/map_textures.hpp"
#include "render/gpu/shaders.hpp"

namespace cub::gpu {

/// The light on the surfaces in view, traced once and kept until it changes. The level must outlive
/// this.
class LightCache {
 public:
  LightCache(const Level& level, const Lighting& lighting);
  LightCache(const LightCache&) = delete;
  LightCache& operator=(const LightCache&) = delete;
  ~LightCache() = default;

  /// The passes that it draws with, given the level's own switches.
  std::vector<Defines> variants(const Defines& levelDefines) const;
  /// Readies the light on what a frame will show. With `rehearse`, it makes every kind of draw,
  /// even those that have nothing to do. The bound framebuffer stays so.
  void update(const View& view, std::span<const SeenRoom> seen, const MapTextures& map,
              Shaders& shaders, const Defines& levelDefines, bool rehearse);
  void bind(const gl::Program& program, double flash) const;

 private:
  void makeRoom(const View& view, std::span<const SeenRoom> seen);
  void draw(const gl::Canvas& canvas, std::span<const Quad> quads, bool rehearse);

  LightLists lists_;
  LightTextures lights_;
  LightPages pages_;
  bool hasChangingLights_;
  gl::Texture rooms_;
  int capacity_;  ///< In pages, as is the next.
  int storeCapacity_;
  std::optional<gl::Canvas> luxels_;
  std::optional<gl::Canvas> store_;
  size_t shadersUsed_ = 0;
  QuadMesh mesh_;
};

}  // namespace cub::gpu
