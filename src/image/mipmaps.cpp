#include "image/mipmaps.hpp"

#include <glm/common.hpp>
#include <stb_image_resize.h>

#include <bit>

#include "base/parallel.hpp"

namespace cub {

std::vector<Image> mipmapsOf(const Image& image) {
  std::vector<Image> chain(
      std::bit_width(static_cast<unsigned>(std::max(image.width(), image.height()))));
  const Image* larger = &image;
  for (Image& smaller : chain) {
    smaller = Image(glm::max(larger->size() / 2, 1));
    // Averaged as light, so that a wall keeps its brightness in the distance.
    stbir_resize_uint8_generic(&larger->values()[0].r, larger->width(), larger->height(), 0,
                               &smaller.values()[0].r, smaller.width(), smaller.height(), 0, 4,
                               STBIR_ALPHA_CHANNEL_NONE, 0, STBIR_EDGE_CLAMP, STBIR_FILTER_BOX,
                               STBIR_COLORSPACE_SRGB, nullptr);
    larger = &smaller;
  }
  return chain;
}

const std::vector<Image>& LazyMipmaps::of(std::span<const Image> images, int index) const {
  std::call_once(chains_->made, [&] {
    chains_->byImage.resize(images.size());
    parallelFor(static_cast<int>(images.size()),
                [&](int i) { chains_->byImage[i] = mipmapsOf(images[i]); });
  });
  return chains_->byImage[index];
}

}  // namespace cub
