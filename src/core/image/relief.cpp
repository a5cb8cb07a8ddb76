#include "core/image/relief.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace cub {
namespace {

constexpr double kHeightOfWhite = 1.0 / 32;  // In widths of the image, for a bump of 1.

/// `texelAt` takes a place in the image, and the way to the next that are sampled.
template <typename TexelAt>
Image sampledDown(const Image& image, TexelAt texelAt) {
  const glm::ivec2 stride = (image.size() + kLargestRelief - 1) / kLargestRelief;
  Image relief(image.size() / stride);
  for (glm::ivec2 at(0); at.y < relief.height(); ++at.y) {
    for (at.x = 0; at.x < relief.width(); ++at.x) relief[at] = texelAt(at * stride, stride);
  }
  return relief;
}

}  // namespace

Rgba normalTexel(glm::dvec3 normal, double gloss) {
  return {glm::normalize(normal) * 127.0 + 128.5, gloss * 255 + 0.5};
}

Image reliefFromNormals(const Image& normals, double bump, std::optional<double> gloss) {
  return sampledDown(normals, [&](glm::ivec2 at, glm::ivec2) {
    const glm::dvec3 normal = glm::dvec3(normals[at]) - 128.0;
    return normalTexel({glm::dvec2(normal) * bump, std::max(normal.z, 1.0)},
                       gloss.value_or(normals[at].a / 255.0));
  });
}

Image reliefFromBrightness(const Image& image, double bump, double gloss) {
  const auto heightAt = [&](glm::ivec2 at) {
    const glm::dvec3 colour = image[(at + image.size()) % image.size()];
    return glm::dot(colour, {0.3, 0.6, 0.1}) / 255 * kHeightOfWhite * bump;
  };
  return sampledDown(image, [&](glm::ivec2 at, glm::ivec2 stride) {
    const glm::ivec2 right(stride.x, 0);
    const glm::ivec2 down(0, stride.y);
    const glm::dvec2 fall(heightAt(at - right) - heightAt(at + right),
                          heightAt(at + down) - heightAt(at - down));
    return normalTexel({fall * glm::dvec2(image.size()) / glm::dvec2(2 * stride), 1}, gloss);
  });
}

}  // namespace cub
