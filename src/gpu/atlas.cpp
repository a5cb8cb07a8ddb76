#include "gpu/atlas.hpp"

#include <fmt/core.h>
#include <glm/common.hpp>
#include <stb_rect_pack.h>

#include <algorithm>
#include <cmath>

#include "gl/driver.hpp"

namespace cub::gpu {
namespace {

constexpr int kMostLayers = 256;  // All that OpenGL 3.3 promises.

glm::ivec2 mipmapOffset(const Image& image, int level) {
  return {image.width() + 2 * kBorder, mipmapRow(image.height(), level)};
}

/// The room that each image takes.
std::vector<glm::ivec2> sizesOf(const Level& level, Look look) {
  std::vector<glm::ivec2> sizes;
  for (const Image& image : level.images) {
    glm::ivec2 size = image.size();
    if (look == Look::Full) {
      int mipmap = 0;
      for (const Image& smaller : level.mipmaps.of(level.images, static_cast<int>(sizes.size()))) {
        size = glm::max(size, mipmapOffset(image, ++mipmap) + smaller.size());
      }
      size += 2 * kBorder;
    }
    gl::checkFitsTexture(look == Look::Full ? "an image with its mipmaps" : "an image", size);
    sizes.push_back(size);
  }
  return sizes;
}

/// Holds the largest image, and enough of the rest that few layers are needed.
glm::ivec2 layerSizeFor(std::span<const glm::ivec2> sizes, bool snugly) {
  constexpr double kUsualLayers = 4;
  glm::ivec2 largest(1);
  double area = 0;
  for (const glm::ivec2 size : sizes) {
    largest = glm::max(largest, size);
    area += 1.0 * size.x * size.y;
  }
  const int side = snugly ? 1 : static_cast<int>(std::sqrt(area / kUsualLayers));
  return glm::max(largest, std::min(side, gl::driverLimit(GL_MAX_TEXTURE_SIZE)));
}

Image withBorder(const Image& image) {
  static_assert(kBorder == 1);
  Image bordered(image.size() + 2);
  for (int y = 0; y < bordered.height(); ++y) {
    const auto row = image.row((y - 1 + image.height()) % image.height());
    bordered.row(y).front() = row.back();
    std::ranges::copy(row, bordered.row(y).begin() + 1);
    bordered.row(y).back() = row.front();
  }
  return bordered;
}

}  // namespace

bool wallsFillLayers(const Level& level) {
  glm::ivec2 largest(1);
  for (const Image& image : level.images) largest = glm::max(largest, image.size());
  const auto isLargest = [&](int image) { return level.images[image].size() == largest; };
  return level.images.size() <= kMostLayers &&
         std::ranges::all_of(std::span(level.palette[0].faces).first<4>(), [&](int material) {
           return std::ranges::all_of(level.materials[material].frames, isLargest);
         });
}

struct Atlas::Packing {
  glm::ivec2 layerSize;
  int layers = 0;
  std::vector<glm::ivec3> corners;
};

Atlas::Packing Atlas::pack(std::span<const glm::ivec2> sizes, bool snugly) {
  Packing packing{layerSizeFor(sizes, snugly), 0, std::vector<glm::ivec3>(sizes.size())};
  std::vector<stbrp_rect> waiting;
  for (const glm::ivec2 size : sizes)
    waiting.push_back({static_cast<int>(waiting.size()), size.x, size.y});
  std::vector<stbrp_node> scratch(packing.layerSize.x);
  for (; !waiting.empty(); ++packing.layers) {
    if (packing.layers == kMostLayers) {
      throw Failure({"limit-driver",
                     fmt::format("the images are past this driver's limit of {} layers of {}x{}",
                                 kMostLayers, packing.layerSize.x, packing.layerSize.y),
                     "use fewer or smaller images"});
    }
    stbrp_context layer{};
    stbrp_init_target(&layer, packing.layerSize.x, packing.layerSize.y, scratch.data(),
                      static_cast<int>(scratch.size()));
    stbrp_pack_rects(&layer, waiting.data(), static_cast<int>(waiting.size()));
    for (const stbrp_rect& rect : waiting)
      packing.corners[rect.id] = {rect.x, rect.y, packing.layers};
    std::erase_if(waiting, [](const stbrp_rect& rect) { return rect.was_packed != 0; });
  }
  return packing;
}

Atlas::Atlas(const Level& level, Look look)
    : Atlas(level, look,
            pack(sizesOf(level, look), look == Look::Classic && wallsFillLayers(level))) {}

Atlas::Atlas(const Level& level, Look look, const Packing& packing)
    : look_(look),
      texture_({"the level's images", gl::kRgba8, packing.layerSize, packing.layers,
                look == Look::Full ? GL_LINEAR : GL_NEAREST}) {
  for (int index = 0; index < std::ssize(level.images); ++index) {
    const Image& image = level.images[index];
    glm::ivec3 corner = packing.corners[index];
    if (look == Look::Classic) {
      texture_.write(image, corner);
    } else {
      texture_.write(withBorder(image), corner);
      int mipmap = 0;
      for (const Image& smaller : level.mipmaps.of(level.images, index)) {
        texture_.write(withBorder(smaller), corner + glm::ivec3(mipmapOffset(image, ++mipmap), 0));
      }
      corner += glm::ivec3(kBorder, kBorder, 0);
    }
    places_.emplace_back(corner.x + corner.z * kLayerStride, corner.y, image.size());
  }
}

}  // namespace cub::gpu
