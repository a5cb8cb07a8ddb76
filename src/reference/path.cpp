#include "reference/path.hpp"

#include "reference/bounce.hpp"
#include "reference/images.hpp"
#include "reference/shade.hpp"
#include "reference/tone.hpp"
#include "reference/trace.hpp"

namespace cub::reference {
namespace {

struct Path {
  Ray ray;
  glm::ivec2 cell;
  double after = 0;
  glm::dvec3 tint{1};  ///< What is left of the light from further on.
  int bouncesLeft = kMostBounces;
};

/// The next surface that has a colour of its own.
Hit nextSolid(const Level& level, const View& view, Path& path) {
  for (;; --path.bouncesLeft) {
    const Hit hit = trace(level, view, path.ray, path.cell, path.after);
    path.cell = hit.room;
    path.after = hit.distance * (1 + 1e-5);
    const CellType& type = view.scene.typeAt(level, hit.cell);
    const bool isGlass = hit.panel != nullptr && hit.panel->isGlass;
    if (path.bouncesLeft == 0 ||
        !(isGlass || type.shape == Shape::Mirror || type.shape == Shape::Portal))
      return hit;

    if (type.shape == Shape::Portal) {
      path.ray = throughPortal(path.ray, hit.cell, type.portal);
      path.cell = type.portal.exit;
      continue;
    }
    // Glass and mirrors are opaque where their images are, and tinted by them elsewhere.
    const glm::dvec4 texel =
        nearestColour(level.images[level.imageOf(hit.material, view.time)], hit.uv);
    if (texel.a > 0.5) return hit;
    path.tint *= toLinear(level, view, texel);
    const int axis = hit.normal.x != 0 ? 0 : 1;
    if (!isGlass) path.ray = mirrored(path.ray, axis, std::max(hit.cell[axis], hit.room[axis]));
  }
}

}  // namespace

Seen follow(const Level& level, const View& view, const Ray& ray) {
  Path path{ray, cellOf(ray.origin)};
  const Hit first = nextSolid(level, view, path);
  const glm::dvec3 colour = path.tint * shade(level, view, path.ray, first);
  const CellType& type = view.scene.typeAt(level, first.cell);
  if (view.look == Look::Classic || first.face != kFaceFloor || type.polish == 0)
    return {colour, first};

  path.ray = mirrored(path.ray, 2, type.floor);
  const Hit second = nextSolid(level, view, path);
  return {
      colour * (1 - type.polish) + path.tint * type.polish * shade(level, view, path.ray, second),
      second};
}

}  // namespace cub::reference
