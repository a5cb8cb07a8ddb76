#include "render/gpu/atlas.hpp"

#include <fmt/format.h>
#include <glm/common.hpp>
#include <stb_rect_pack.h>

#include <algorithm>
#include <cmath>

#include "render/gl/driver.hpp"

namespace cub::gpu {
namespace {

constexpr int kMostLayers = 256;  // All that OpenGL 3.3 promises.

glm::ivec2 storedSize(const Image& image) {
  return isStrip(image) ? glm::ivec2(image.height(), image.width()) : image.size();
}

glm::ivec2 mipmapOffset(glm::ivec2 size, int level) {
  return {size.x + 2 * kBorder, mipmapRow(size.y, level)};
}

/// The room that each image takes.
std::vector<glm::ivec2> sizesOf(const Level& level, Look look) {
  std::vector<glm::ivec2> sizes;
  for (const Image& image : level.images) {
    const glm::ivec2 stored = storedSize(image);
    glm::ivec2 size = stored;
    if (look == Look::Full) {
      const auto mipmaps =
          std::ssize(level.mipmaps.of(level.images, static_cast<int>(sizes.size())));
      for (int mipmap = 1; mipmap <= mipmaps; ++mipmap)
        size = glm::max(size, mipmapOffset(stored, mipmap) + glm::max(stored >> mipmap, 1));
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
  if (snugly) return largest;
  const double limit = gl::driverLimit(GL_MAX_TEXTURE_SIZE);
  area /= kUsualLayers;
  const double height = std::max<double>(largest.y, std::min(std::sqrt(area), area / largest.x));
  return glm::max(largest, glm::ivec2(glm::min(glm::dvec2(area / height, height), limit)));
}

Image transposed(const Image& image) {
  Image turned({image.height(), image.width()});
  for (int y = 0; y < image.height(); ++y) {
    for (int x = 0; x < image.width(); ++x) turned[{y, x}] = image[{x, y}];
  }
  return turned;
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

bool isStrip(const Image& image) {
  return image.width() > kStripAspect * image.height();
}

bool wallsFillLayers(const Level& level) {
  glm::ivec2 largest(1);
  for (const Image& image : level.images) largest = glm::max(largest, image.size());
  const auto isLargest = [&](int image) { return level.images[image].size() == largest; };
  return level.images.size() <= kMostLayers && std::ranges::none_of(level.images, isStrip) &&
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
    const auto store = [&](const Image& part, glm::ivec2 offset) {
      const glm::ivec3 at = corner + glm::ivec3(offset, 0);
      isStrip(image) ? texture_.write(transposed(part), at) : texture_.write(part, at);
    };
    if (look == Look::Classic) {
      store(image, {0, 0});
    } else {
      store(withBorder(image), {0, 0});
      int mipmap = 0;
      for (const Image& smaller : level.mipmaps.of(level.images, index))
        store(withBorder(smaller), mipmapOffset(storedSize(image), ++mipmap));
      corner += glm::ivec3(kBorder, kBorder, 0);
    }
    places_.emplace_back(corner.x + corner.z * kLayerStride, corner.y, image.size());
  }
}

}  // namespace cub::gpu
