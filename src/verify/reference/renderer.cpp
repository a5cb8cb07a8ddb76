#include "verify/reference/renderer.hpp"

#include <fmt/format.h>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>

#include "core/base/parallel.hpp"
#include "verify/reference/images.hpp"
#include "verify/reference/shafts.hpp"
#include "verify/reference/tone.hpp"
#include "verify/reference/top.hpp"

namespace cub::reference {

std::string describe(const Sample& sample) {
  const Rgba colour = sample.colour;
  if (colour.a == 0) return describe(sample.hit) + ", no colour written";
  return fmt::format("{}, colour {},{},{}", describe(sample.hit), colour.r, colour.g, colour.b);
}

Ray Renderer::rayThrough(glm::dvec2 point, Ties& ties) const {
  Ray ray{camera_.eye, camera_.rayThrough(point), camera_.right, camera_.up};
  ray.cell = cellOf(camera_.eye);
  if (ties.isExact()) return ray;
  const glm::dvec2 offset = glm::abs(point - camera_.centre);
  const glm::dvec3 terms =
      glm::abs(camera_.forward) + glm::abs(ray.right) * offset.x + glm::abs(ray.up) * offset.y;
  ray.originError = kOriginError * std::max(1.0, std::abs(ray.origin.z));
  // The shader's walk cuts the direction to whole steps of a share of the frame's longest ray.
  ray.directionError = kDirectionError * std::max({terms.x, terms.y, terms.z}) +
                       std::ldexp(camera_.longestRay(), -kWalkBits);
  for (const int axis : {0, 1, 2}) {
    // Where the terms cancel, even the sign is in doubt.
    const double error = kDirectionError * terms[axis];
    double& speed = ray.direction[axis];
    if (!ties.decide(false, std::abs(speed) < error)) continue;
    speed = ties.decide(false, true) ? 0 : (ties.decide(false, true) ? -error : error) / 2;
    ties.pass({axis, speed > 0}, speed < 0);
  }
  return ray;
}

Seen Renderer::look(glm::dvec2 point, Ties& ties, Lean lean) const {
  Seen seen{};
  if (view_.top) {
    const glm::dvec2 onMap =
        view_.top->centre + (point - camera_.centre) / (view_.top->scale * level_.cellSize);
    seen.last = lookDown(level_, view_, *view_.top, onMap, ties);
    seen.colour = shadeTop(level_, view_, *view_.top, seen.last, onMap, ties, lean);
  } else {
    seen = follow(level_, view_, luxels_, rayThrough(point, ties), ties, lean);
    const glm::dvec4 shown =
        toScreen(level_, view_, seen.colour, {point.x, view_.size.y - point.y});
    seen.colour = shown;
    seen.alpha = shown.a;
  }
  seen.colour = glm::clamp(seen.colour, 0.0, 1.0);
  return seen;
}

std::span<const glm::dvec2> Renderer::rayOffsets() const {
  static constexpr std::array<glm::dvec2, 1> kCentre{{{0, 0}}};
  static constexpr std::array<glm::dvec2, 4> kTurnedGrid{
      {{0.125, -0.375}, {-0.375, -0.125}, {-0.125, 0.375}, {0.375, 0.125}}};
  if (view_.antialias && !view_.top) return kTurnedGrid;
  return kCentre;
}

HitRecord Renderer::recordOf(const Hit& hit, glm::dvec2 shift) const {
  const Image& image = level_.images[level_.imageOf(hit.material, view_.time)];
  return {hit.cell, hit.face, texelOf(hit.uv + shift, image.size())};
}

Sample Renderer::sample(glm::dvec2 point) const {
  Ties exact;
  const Seen seen = look(point, exact, Lean::None);
  glm::dvec4 colour(seen.colour, seen.alpha);
  if (const auto offsets = rayOffsets(); offsets.size() > 1) {
    colour = {};
    for (const glm::dvec2 offset : offsets) {
      const Seen part = look(point + offset, exact, Lean::None);
      colour += glm::dvec4(part.colour, part.alpha) / 4.0;
    }
  }
  return {recordOf(seen.last), Rgba(colour * 255.0 + 0.5),
          seen.last.distance * glm::length(camera_.rayThrough(point))};
}

Image Renderer::render() const {
  Image picture(view_.size);
  parallelFor(picture.height(), [&](int y) {
    for (int x = 0; x < picture.width(); ++x) picture[{x, y}] = sample(centreOf({x, y})).colour;
  });
  return withBloom(std::move(picture), shafts(Lean::None));
}

Glow Renderer::shafts(Lean lean) const {
  Glow shafts(view_.blocks(), glm::dvec3(0));
  if (!view_.hasShafts(level_)) return shafts;
  parallelFor(shafts.height(), [&](int y) {
    for (int x = 0; x < shafts.width(); ++x) {
      const glm::dvec2 point = glm::min(centreOf({x, y}) * static_cast<double>(view_.blockSide()),
                                        glm::dvec2(view_.size) - 0.5);
      shafts[{x, y}] = overTies(lean, [&](Ties& ties) {
        return scatteredAlong(level_, view_, luxels_,
                              rayThrough({point.x, view_.size.y - point.y}, ties), ties, lean);
      });
    }
  });
  return shafts;
}

Image Renderer::withBloom(Image beforeBloom, const Glow& shafts) const {
  if (!view_.hasBloom(level_)) return beforeBloom;
  const Glow glow = glowOf(view_, beforeBloom, shafts, Lean::None);
  Image picture(view_.size);
  parallelFor(picture.height(), [&](int y) {
    for (int x = 0; x < picture.width(); ++x)
      picture[{x, y}] = {underGlow(view_, beforeBloom, glow, {x, y}, Lean::None) * 255.0 + 0.5,
                         255};
  });
  return picture;
}

}  // namespace cub::reference
