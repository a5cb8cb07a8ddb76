#include "reference/renderer.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "base/parallel.hpp"
#include "reference/trace.hpp"

namespace cub::reference {
namespace {

glm::ivec2 texelOf(glm::dvec2 uv, glm::ivec2 size) {
  return glm::clamp(glm::ivec2(uv * glm::dvec2(size)), glm::ivec2(0), size - 1);
}

}  // namespace

Sample Renderer::sample(glm::dvec2 point) const {
  const Ray ray{camera_.eye, camera_.rayThrough(point)};
  const Hit hit = trace(level_, ray);
  const Image& image = level_.images[level_.typeAt(hit.cell).faces[hit.face].imageAt(view_.time)];
  const glm::ivec2 texel = texelOf(hit.uv, image.size());
  Rgba colour = image[texel];
  colour.a = 255;
  return {{hit.cell, hit.face, texel}, colour, hit.distance * glm::length(ray.direction)};
}

Image Renderer::render() const {
  Image picture(view_.size);
  parallelFor(picture.height(), [&](int y) {
    for (int x = 0; x < picture.width(); ++x) picture[{x, y}] = sample(centreOf({x, y})).colour;
  });
  return picture;
}

}  // namespace cub::reference
