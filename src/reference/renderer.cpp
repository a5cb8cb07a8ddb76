#include "reference/renderer.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "base/parallel.hpp"
#include "reference/images.hpp"
#include "reference/shade.hpp"
#include "reference/top.hpp"
#include "reference/trace.hpp"

namespace cub::reference {

Sample Renderer::sample(glm::dvec2 point) const {
  const auto sampleOf = [&](const Hit& hit, glm::dvec3 colour, double distance) -> Sample {
    const Image& image = level_.images[level_.imageOf(hit.material, view_.time)];
    return {{hit.cell, hit.face, texelOf(hit.uv, image.size())},
            Rgba(glm::clamp(colour, 0.0, 1.0) * 255.0 + 0.5, 255),
            distance};
  };
  if (view_.top) {
    const glm::dvec2 onMap =
        view_.top->centre + (point - camera_.centre) / (view_.top->scale * level_.cellSize);
    const Hit hit = lookDown(level_, view_, *view_.top, onMap);
    return sampleOf(hit, shadeTop(level_, view_, *view_.top, hit, onMap), 1);
  }
  const Ray ray{camera_.eye, camera_.rayThrough(point)};
  const Hit hit = trace(level_, view_, ray);
  return sampleOf(hit, shade(level_, view_, camera_, ray, hit),
                  hit.distance * glm::length(ray.direction));
}

Image Renderer::render() const {
  Image picture(view_.size);
  parallelFor(picture.height(), [&](int y) {
    for (int x = 0; x < picture.width(); ++x) picture[{x, y}] = sample(centreOf({x, y})).colour;
  });
  return picture;
}

}  // namespace cub::reference
