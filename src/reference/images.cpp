#include "reference/images.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>

namespace cub::reference {
namespace {

/// Blends the four texels around a point of an image that repeats.
glm::dvec3 colourAt(const Image& image, glm::dvec2 point) {
  const glm::dvec2 first = glm::floor(point - 0.5);
  const glm::dvec2 share = point - 0.5 - first;
  const auto wrapped = [](int at, int size) { return at < 0 ? size - 1 : (at < size ? at : 0); };
  const auto texel = [&](int dx, int dy) {
    const glm::ivec2 at = glm::ivec2(first) + glm::ivec2(dx, dy);
    return glm::dvec3(image[{wrapped(at.x, image.width()), wrapped(at.y, image.height())}]);
  };
  return glm::mix(glm::mix(texel(0, 0), texel(1, 0), share.x),
                  glm::mix(texel(0, 1), texel(1, 1), share.x), share.y) /
         255.0;
}

}  // namespace

glm::ivec2 texelOf(glm::dvec2 uv, glm::ivec2 size) {
  return glm::clamp(glm::ivec2(uv * glm::dvec2(size)), glm::ivec2(0), size - 1);
}

glm::dvec4 nearestColour(const Image& image, glm::dvec2 uv) {
  return glm::dvec4(image[texelOf(uv, image.size())]) / 255.0;
}

glm::dvec3 filteredColour(const Image& image, std::span<const Image> mipmaps, glm::dvec2 uv,
                          glm::dvec2 span) {
  const double widest =
      std::clamp<double>(std::max(span.x, span.y), 1, std::max(image.width(), image.height()));
  const int level = std::ilogb(widest);
  const double blend = std::clamp(3 * (widest / (1 << level) - 1) - 0.75, 0.0, 1.0);

  const auto mipmapColour = [&](int number) {
    const Image& mipmap = number == 0 ? image : mipmaps[number - 1];
    const glm::dvec2 point = glm::clamp(uv, 0.0, 1.0) * glm::dvec2(mipmap.size());
    const glm::dvec2 edge = glm::floor(point + 0.5);
    const glm::dvec2 crisp =
        edge + glm::clamp((point - edge) / glm::clamp(span, 1e-6, 1.0), -0.5, 0.5);
    return colourAt(mipmap, number == 0 ? crisp : point);
  };
  return blend == 0 ? mipmapColour(level)
                    : glm::mix(mipmapColour(level), mipmapColour(level + 1), blend);
}

}  // namespace cub::reference
