#include "locks.hpp"

#include "materials.hpp"

namespace cub::art {
namespace {

using glm::abs;

/// The plate has the shape of its key's bow: `toPlate` is negative inside it.
Relief lockedDoor(vec2 uv, vec3 timber, vec3 metal, float toPlate) {
  const vec2 mirrored = abs(uv - 0.5F);
  const Relief sheet = plating(uv, metal);
  Relief leaf = boards(uv, timber, 7);
  leaf = overlay(leaf, iron(uv), slab(mirrored, {-1, -1}, {2, 0.045}, 0.014F), 3);
  leaf = overlay(leaf, sheet, slab(mirrored, {-1, 0.27}, {2, 0.38}, 0.016F), 3.5F);
  leaf = overlay(leaf, iron(uv), 1 - slab(uv, vec2(0.03F), vec2(0.97F), 0.014F), 3.5F);
  leaf = rivet(leaf, {inCell(uv, {7, 1}).x, mirrored.y - 0.325F}, 0.022F, metal * 1.1F);
  leaf = overlay(leaf, sheet, slab(mirrored, {0.33, -1}, {0.42, 0.08}, 0.016F), 6);
  leaf = overlay(leaf, {kIron * 0.4F}, within(toPlate - 0.014F), 3);
  leaf = overlay(leaf, sheet, within(toPlate, 0.018F), 7);
  leaf = overlay(leaf, plating(uv, metal * 0.82F), within(toPlate + 0.04F), 5);
  const float keyhole =
      glm::min(glm::distance(uv, vec2(0.5, 0.46)) - 0.05F,
               glm::max(mirrored.x - 0.02F - 0.2F * (uv.y - 0.48F), abs(uv.y - 0.54F) - 0.06F));
  leaf = overlay(leaf, sheet, within(keyhole - 0.024F), 6.5F);
  return overlay(leaf, {vec3(0.05F)}, within(keyhole, 0.008F), 4);
}

Relief brassDoor(vec2 uv) {
  return lockedDoor(uv, kOak * vec3(0.85, 0.72, 0.72), kBrass * 1.05F,
                    glm::length(uv - 0.5F) - 0.215F);
}

Relief silverDoor(vec2 uv) {
  return lockedDoor(uv, glm::mix(kWalnut, kIron, 0.55F) * 1.15F, kSilver,
                    (abs(uv.x - 0.5F) + abs(uv.y - 0.5F) - 0.29F) * 0.707F);
}

}  // namespace

std::map<std::string, Image> paintLockedDoors() {
  return {{"door_brass", emboss(brassDoor)}, {"door_silver", emboss(silverDoor)}};
}

}  // namespace cub::art
