#include "verify/reference/path.hpp"

#include "verify/reference/bounce.hpp"
#include "verify/reference/images.hpp"
#include "verify/reference/shade.hpp"
#include "verify/reference/tone.hpp"
#include "verify/reference/trace.hpp"

namespace cub::reference {
namespace {

struct Path {
  Ray ray;
  Hit last;            ///< The last surface that it came to.
  glm::dvec3 tint{1};  ///< What is left of the light from further on.
  int bouncesLeft = kMostBounces;
};

/// Goes on to the next surface that has a colour of its own.
void goToNextSolid(const Level& level, const View& view, Path& path, Ties& ties, Lean lean) {
  for (Hit& hit = path.last;; --path.bouncesLeft) {
    hit = trace(level, view, path.ray, hit, ties);
    ties.pass(hit.cell, hit.face);
    const bool isGlass = hit.panel != nullptr && hit.panel->isGlass;
    if (path.bouncesLeft == 0 || (!isGlass && hit.face >= kFaceFloor)) return;
    const CellType& type = view.scene.typeAt(level, hit.cell);
    if (type.shape == Shape::Portal) {
      path.ray = throughPortal(path.ray, hit.cell, type.portal);
      hit.room = type.portal.exit;
      continue;
    }
    if (!isGlass && type.shape != Shape::Mirror) return;
    // Glass and mirrors are opaque where their images are, and tinted by them elsewhere.
    const Image& image = level.images[level.imageOf(hit.material, view.time)];
    if (isOpaqueTexel(image, hit, ties)) return;
    path.tint *= toLinear(level, view, nearestColour(image, hit, lean));
    const int axis = hit.normal.x != 0 ? 0 : 1;
    if (!isGlass) path.ray = mirrored(path.ray, axis, std::max(hit.cell[axis], hit.room[axis]));
  }
}

}  // namespace

Seen follow(const Level& level, const View& view, const Luxels& luxels, const Ray& ray, Ties& ties,
            Lean lean) {
  Path path{ray, {.room = cellOf(ray.origin)}};
  goToNextSolid(level, view, path, ties, lean);
  const glm::dvec3 colour = path.tint * shade(level, view, luxels, path.ray, path.last, lean);
  if (view.look == Look::Classic || path.last.face != kFaceFloor) return {colour, path.last};
  const CellType& type = view.scene.typeAt(level, path.last.room);
  if (type.polish == 0) return {colour, path.last};

  const double ripple = view.isHighGrade() ? level.materials[type.faces[kFaceFloor]].ripple() : 0;
  path.ray = mirroredInFloor(path.ray, path.last, type.floor, ripple, view.wavePhase());
  goToNextSolid(level, view, path, ties, lean);
  const glm::dvec3 reflection = path.tint * shade(level, view, luxels, path.ray, path.last, lean);
  return {glm::mix(colour, reflection, type.polish), path.last};
}

}  // namespace cub::reference
