#pragma once

#include "render/gl/canvas.hpp"
#include "render/gpu/bloom.hpp"
#include "render/gpu/light_cache.hpp"
#include "render/gpu/map_textures.hpp"
#include "render/gpu/shaders.hpp"
#include "render/gpu/variant.hpp"
#include "render/view/drawing.hpp"

namespace cub::gpu {

/// Draws one level. The level, the shaders and a GL context must outlive it. A view's eye must be
/// in an open cell. Everything here throws Failure if a shader or the driver does.
class Renderer {
 public:
  /// Readies the images for `look`; a view in the other look costs a second upload.
  Renderer(const Level& level, Shaders& shaders, Look look);
  Renderer(const Renderer&) = delete;
  Renderer& operator=(const Renderer&) = delete;
  ~Renderer() = default;

  /// Readies in `shaders` the variants that draw this level's picture.
  void compile(Shaders& shaders, Look look) const;

  /// Draws into the bound framebuffer, with the picture's bottom-left corner at `corner`.
  void draw(const View& view, Output output = Output::Picture, glm::ivec2 corner = {0, 0});

  /// A pixel that the shader never wrote is transparent.
  Image render(const View& view);
  Drawing drawingOf(const View& view);

  /// What one pixel, counted from the top left, hits and shows.
  std::pair<HitRecord, Rgba> inspect(const View& view, glm::ivec2 pixel);

  /// Without acceleration every ray walks from the eye. The picture is the same.
  void accelerate(bool on) { accelerated_ = on; }
  /// Draws the next frame with the one general variant, so that new shaders show before the
  /// driver has built the quicker ones.
  void useGeneralVariantOnce() { wantsGeneralVariant_ = true; }
  /// Has the next frame make the driver build every variant that the level may need, so that none
  /// holds up a later one. A level's first frame is let through before that.
  void rehearseOnce() { wantsRehearsal_ = true; }
  const DistanceField& field() const { return field_; }

 private:
  enum class Manner { Quickest, OneVariant, OneTile };

  const gl::Canvas& drawOffScreen(const View& view, Output output,
                                  std::optional<glm::ivec2> onlyPixel = {});
  std::vector<Needs> variantsOf(const View& view) const;
  bool needsLight(const View& view, Output output) const;
  TilePlan planFor(const View& view, Output output, Manner manner) const;
  void prepare(const View& view, const TilePlan& plan, Output output, bool rehearses);
  void drawTiles(std::span<const Tile> tiles, const View& view, Output output, glm::ivec2 corner,
                 bool rehearses);
  Defines shaftsVariantOf(const View& view) const;
  void drawWithBloom(const TilePlan& plan, const View& view, glm::ivec2 corner, bool rehearses);
  const gl::Program& use(const Defines& variant, const View& view, glm::ivec2 corner);
  void setTop(const gl::Program& program, const View& view, const TopView& top);

  const Level* level_;
  Shaders* shaders_;
  MaterialTextures materials_;
  MapTextures map_;
  gl::Texture sight_;
  DistanceField field_;
  Defines defines_;
  std::optional<LightCache> light_;
  std::vector<Defines> bloomVariants_;
  std::optional<Bloom> bloom_;
  QuadMesh mesh_;
  std::map<Output, gl::Canvas> canvases_;
  bool accelerated_ = true;
  bool wantsGeneralVariant_ = false;
  bool wantsRehearsal_ = false;
  bool hasDrawn_ = false;
};

}  // namespace cub::gpu
