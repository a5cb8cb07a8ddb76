#pragma once

#include "render/gpu/renderer.hpp"

namespace cub {

/// Puts the picture in the window: the GPU's, the reference's, or the two compared.
class Presenter {
 public:
  /// GPU, reference, split, difference, and round again.
  void cycle();
  bool isComparing() const { return mode_ != Mode::Gpu; }

  /// A view smaller than the window is stretched to fill it. The window's framebuffer is left
  /// bound.
  void draw(gpu::Renderer& renderer, const Level& level, const View& view, gpu::Output output,
            glm::ivec2 windowSize);
  /// Names what `draw` showed, unless it was the game as usual.
  void drawCaptions() const;

 private:
  enum class Mode { Gpu, Reference, Split, Difference };

  Image compose(gpu::Renderer& renderer, const Level& level, const View& view);

  Mode mode_ = Mode::Gpu;
  std::optional<gl::Canvas> canvas_;
  std::string tally_;
};

}  // namespace cub
