#pragma once

#include <algorithm>
#include <optional>

#include "core/image/image.hpp"
#include "render/gl/texture.hpp"

namespace cub::gl {

/// An off-screen picture to draw into.
class Canvas {
 public:
  /// With a texture for each of a shader's outputs. It is left bound.
  explicit Canvas(const TextureSpec& spec, int outputs = 1);
  Canvas(glm::ivec2 size, Format format) : Canvas(TextureSpec{"the picture", format, size}) {}

  void bind() const;
  /// Sets every channel to zero, which no drawn pixel has.
  void clear() const;
  /// Fills it from rows that start at the top.
  void write(const Image& picture);
  /// Stretches it over the window's framebuffer, which is left bound.
  void copyToWindow(glm::ivec2 windowSize) const;
  const Texture& texture(int output = 0) const { return textures_[output]; }
  glm::ivec2 size() const { return texture().size(); }

  /// The pixels, top row first. `Pixel` must match the format.
  template <typename Pixel>
  Grid<Pixel> read() const {
    return read<Pixel>({0, 0}, size());
  }

  template <typename Pixel>
  Grid<Pixel> read(glm::ivec2 topLeft, glm::ivec2 extent) const {
    Grid<Pixel> pixels(extent);
    readBottomUp({topLeft.x, size().y - topLeft.y - extent.y}, extent, pixels.values().data());
    for (int y = 0; y < pixels.height() / 2; ++y) {
      std::ranges::swap_ranges(pixels.row(y), pixels.row(pixels.height() - 1 - y));
    }
    return pixels;
  }

 private:
  void readBottomUp(glm::ivec2 corner, glm::ivec2 extent, void* pixels) const;

  std::vector<Texture> textures_;
  Object<Kind::Framebuffer> framebuffer_;
};

/// Binds again, when it ends, the framebuffer that was bound when it began.
class FramebufferKeeper {
 public:
  FramebufferKeeper() { glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &name_); }
  FramebufferKeeper(const FramebufferKeeper&) = delete;
  FramebufferKeeper& operator=(const FramebufferKeeper&) = delete;
  ~FramebufferKeeper() { glBindFramebuffer(GL_FRAMEBUFFER, name_); }

 private:
  GLint name_ = 0;
};

/// Makes a new one, cleared, unless it has this size already. Returns whether it did.
bool resize(std::optional<Canvas>& canvas, const TextureSpec& spec, int outputs = 1);

}  // namespace cub::gl
