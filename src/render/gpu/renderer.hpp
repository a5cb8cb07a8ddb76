#pragma once

#include "render/gl/canvas.hpp"
#include "render/gpu/light_textures.hpp"
#include "render/gpu/map_textures.hpp"
#include "render/gpu/shaders.hpp"
#include "render/gpu/tile_mesh.hpp"
#include "render/gpu/variant.hpp"
#include "render/view/hit_record.hpp"

namespace cub::gpu {

/// Draws one level. The level, the shaders and a GL context must outlive it. A view's eye must be
/// in an open cell. Everything here throws Failure if a shader or the driver does.
class Renderer {
 public:
  /// Readies the images for `look`; a view in the other look costs a second upload.
  Renderer(const Level& level, Shaders& shaders, Look look);

  /// Readies in `shaders` the variants that draw this level's picture.
  void compile(Shaders& shaders, Look look) const;

  /// Draws into the bound framebuffer, with the picture's bottom-left corner at `corner`.
  void draw(const View& view, Output output = Output::Picture, glm::ivec2 corner = {0, 0});

  /// A pixel that the shader never wrote is transparent.
  Image render(const View& view);
  Grid<HitRecord> recordHits(const View& view);

  /// What one pixel, counted from the top left, hits and shows.
  std::pair<HitRecord, Rgba> inspect(const View& view, glm::ivec2 pixel);

  /// Without acceleration every ray walks from the eye. The picture is the same.
  void accelerate(bool on) { accelerated_ = on; }
  /// Draws the next frame with the one general variant, so that new shaders show before the
  /// driver has built the quicker ones.
  void useGeneralVariantOnce() { wantsGeneralVariant_ = true; }
  const DistanceField& field() const { return field_; }

 private:
  const gl::Canvas& drawOffScreen(const View& view, Output output,
                                  std::optional<glm::ivec2> onlyPixel = {});
  void drawTiles(const TilePlan& plan, const View& view, Output output, glm::ivec2 corner);
  void setTop(const gl::Program& program, const View& view, const TopView& top);

  const Level* level_;
  Shaders* shaders_;
  MaterialTextures materials_;
  MapTextures map_;
  std::optional<LightTextures> lights_;
  gl::Texture sight_;
  DistanceField field_;
  Defines defines_;
  TileMesh mesh_;
  std::map<Output, gl::Canvas> canvases_;
  bool accelerated_ = true;
  bool wantsGeneralVariant_ = false;
};

}  // namespace cub::gpu
