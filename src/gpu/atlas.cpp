#include "gpu/atlas.hpp"

#include <fmt/core.h>
#include <glm/common.hpp>
#include <stb_rect_pack.h>

#include <cmath>

#include "gl/driver.hpp"
#include "level/layout.hpp"

namespace cub::gpu {
namespace {

constexpr int kMostLayers = 256;  // All that OpenGL 3.3 promises.

/// Holds the largest image, and enough of the rest that few layers are needed.
glm::ivec2 layerSizeFor(std::span<const Image> images) {
  constexpr double kUsualLayers = 4;
  glm::ivec2 largest(1);
  double area = 0;
  for (const Image& image : images) {
    gl::checkFitsTexture("an image", image.size());
    largest = glm::max(largest, image.size());
    area += static_cast<double>(image.values().size());
  }
  const int side = static_cast<int>(std::sqrt(area / kUsualLayers));
  return glm::max(largest, std::min(side, gl::driverLimit(GL_MAX_TEXTURE_SIZE)));
}

}  // namespace

struct Atlas::Packing {
  glm::ivec2 layerSize;
  int layers = 0;
  std::vector<glm::ivec3> corners;
};

Atlas::Packing Atlas::pack(std::span<const Image> images) {
  Packing packing{layerSizeFor(images), 0, std::vector<glm::ivec3>(images.size())};
  std::vector<stbrp_rect> waiting;
  for (const Image& image : images) {
    waiting.push_back({static_cast<int>(waiting.size()), image.width(), image.height()});
  }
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

Atlas::Atlas(std::span<const Image> images) : Atlas(images, pack(images)) {}

Atlas::Atlas(std::span<const Image> images, const Packing& packing)
    : texture_({"the level's images", gl::kRgba8, packing.layerSize, packing.layers}) {
  for (size_t i = 0; i < images.size(); ++i) {
    const glm::ivec3 corner = packing.corners[i];
    texture_.write(images[i], corner);
    regions_.emplace_back(corner.x + corner.z * kLayerStride, corner.y, images[i].size());
  }
}

}  // namespace cub::gpu
