#include "verify/reference/shade.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <numbers>

#include "verify/reference/images.hpp"
#include "verify/reference/light.hpp"
#include "verify/reference/maze_decor.hpp"
#include "verify/reference/tone.hpp"

namespace cub::reference {
namespace {

/// Smooth at any size, and kept from wrapping round at the horizon.
void softenSky(const Ray& ray, const Image& image, Hit& hit, Footprint& footprint) {
  const glm::dvec2 texel = 1.0 / glm::dvec2(image.size());
  const glm::dvec2 span =
      glm::max(glm::length(ray.right) * glm::dvec2(0.5 / std::numbers::pi, 1), texel);
  footprint = {span};
  const double margin = std::min(2 * texel.y * std::max(span.x / texel.x, span.y / texel.y), 0.5);
  hit.uv.y = std::clamp(hit.uv.y, margin, 1 - margin);
}

/// The sky, and the brightest texels of what glows, give their own light.
glm::dvec3 lit(const Level& level, const View& view, const Luxels& luxels, const Lighting& lighting,
               glm::dvec3 colour, const Ray& ray, const Hit& hit, Lean lean) {
  if (hit.face == kFaceSky) return toLinear(level, view, colour) * 1.3;
  double glow = hit.face <= kFaceFloor ? view.scene.typeAt(level, hit.cell).glow : 0;
  if (hit.panel != nullptr) glow = hit.panel->glow;
  glow *= glm::smoothstep(0.55, 1.0, std::max({colour.r, colour.g, colour.b}));
  return overError(lean, [&](double errors) {
    return litColour(level, view, luxels, lighting, ray, movedAlong(hit, errors),
                     toLinear(level, view, colour), glow, lean);
  });
}

/// Fog thickens with distance, and hides the sky towards the horizon.
glm::dvec3 fogged(const Level& level, const View& view, glm::dvec3 colour, const Fog& fog,
                  const Ray& ray, const Hit& hit) {
  const double distance = hit.distance * glm::length(ray.direction);
  return glm::mix(toLinear(level, view, glm::dvec3(fog.colour) / 255.0), colour,
                  std::exp2(-distance / fog.distance));
}

/// The colour before light and fog.
glm::dvec3 albedo(const Level& level, const View& view, const Ray& ray, Hit hit, Lean lean) {
  Footprint footprint = footprintOf(ray, hit);
  if (hit.face == kFaceSky)
    softenSky(ray, level.images[level.imageOf(hit.material, view.time)], hit, footprint);
  const glm::dvec3 colour = surfaceColour(level, view, hit, footprint, lean);
  if (!level.hasThinWalls()) return colour;
  return overError(lean, [&](double acrossErrors) {
    return overError(lean, [&](double downErrors) {
      Hit moved = hit;
      moved.uv += hit.uvError * glm::dvec2(acrossErrors, downErrors);
      return decorated(level, colour, moved, footprint.span());
    });
  });
}

}  // namespace

glm::dvec3 surfaceColour(const Level& level, const View& view, const Hit& hit,
                         const Footprint& footprint, Lean lean) {
  if (level.hasThinWalls() && hit.face < kFaceFloor)
    return glm::dvec3(level.edgeColour(hit.cell, hit.face ^ 2)) / 255.0;
  const int index = level.imageOf(hit.material, view.time);
  const Image& image = level.images[index];
  if (view.look == Look::Classic) return nearestColour(image, hit, lean);
  const bool inPieces = view.isHighGrade() && (hit.face == kFaceFloor || hit.face == kFaceCeiling);
  return filteredColour(level, index, lookupOf(hit, footprint, image.size(), inPieces), lean);
}

glm::dvec3 shade(const Level& level, const View& view, const Luxels& luxels, const Ray& ray,
                 const Hit& hit, Lean lean) {
  if (view.look == Look::Classic) return surfaceColour(level, view, hit, {}, lean);
  // A pixel's span has the error of the distance, and as much again from the slant.
  glm::dvec3 colour = overError(lean, [&](double errors) {
    return albedo(level, view, ray, movedAlong(hit, 2 * errors), lean);
  });
  if (level.lighting) colour = lit(level, view, luxels, *level.lighting, colour, ray, hit, lean);
  if (!level.fog) return colour;
  return overError(lean, [&](double errors) {
    return fogged(level, view, colour, *level.fog, ray, movedAlong(hit, errors));
  });
}

}  // namespace cub::reference
