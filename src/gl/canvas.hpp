#pragma once

#include <algorithm>

#include "gl/texture.hpp"

namespace cub::gl {

/// An off-screen picture to draw into.
class Canvas {
 public:
  Canvas(glm::ivec2 size, Format format);

  void bind() const;
  /// Sets every channel to zero, which no drawn pixel has.
  void clear() const;
  const Texture& texture() const { return texture_; }
  glm::ivec2 size() const { return texture_.size(); }

  /// The pixels, top row first. `Pixel` must match the format.
  template <typename Pixel>
  Grid<Pixel> read() const {
    Grid<Pixel> pixels(size());
    readBottomUp(pixels.values().data());
    for (int y = 0; y < pixels.height() / 2; ++y) {
      std::ranges::swap_ranges(pixels.row(y), pixels.row(pixels.height() - 1 - y));
    }
    return pixels;
  }

 private:
  void readBottomUp(void* pixels) const;

  Texture texture_;
  Object<Kind::Framebuffer> framebuffer_;
};

}  // namespace cub::gl
