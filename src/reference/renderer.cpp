#include "reference/renderer.hpp"

#include <fmt/core.h>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "base/parallel.hpp"
#include "reference/images.hpp"
#include "reference/path.hpp"
#include "reference/tone.hpp"
#include "reference/top.hpp"

namespace cub::reference {

std::string describe(const Sample& sample) {
  const Rgba colour = sample.colour;
  if (colour.a == 0) return describe(sample.hit) + ", no colour written";
  return fmt::format("{}, colour {},{},{}", describe(sample.hit), colour.r, colour.g, colour.b);
}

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
  const auto colourThrough = [&](glm::dvec2 at) {
    Seen seen =
        follow(level_, view_, {camera_.eye, camera_.rayThrough(at), camera_.right, camera_.up});
    seen.colour = glm::clamp(
        toScreen(level_, view_, seen.colour, {point.x, view_.size.y - point.y}), 0.0, 1.0);
    return seen;
  };
  Seen seen = colourThrough(point);
  if (view_.antialias) {
    // Four rays on a turned grid.
    seen.colour = glm::dvec3(0);
    for (const glm::dvec2 offset : {glm::dvec2(1, -3), {-3, -1}, {-1, 3}, {3, 1}})
      seen.colour += colourThrough(point + offset / 8.0).colour / 4.0;
  }
  return sampleOf(seen.last, seen.colour,
                  seen.last.distance * glm::length(camera_.rayThrough(point)));
}

Image Renderer::render() const {
  Image picture(view_.size);
  parallelFor(picture.height(), [&](int y) {
    for (int x = 0; x < picture.width(); ++x) picture[{x, y}] = sample(centreOf({x, y})).colour;
  });
  return picture;
}

}  // namespace cub::reference
