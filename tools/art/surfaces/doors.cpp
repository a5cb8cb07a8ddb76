#include "gallery.hpp"
#include "surfaces/materials.hpp"

namespace cub::art {
namespace {

constexpr int kJambWidth = 40;

Relief door(vec2 uv) {
  Relief leaf = boards(uv, kOak * 0.95F, 7);
  const vec2 mirrored = abs(uv - 0.5F);
  leaf = overlay(leaf, iron(uv), slab(mirrored, {-1, 0.22}, {2, 0.32}, 0.014F), 3);
  leaf = overlay(leaf, iron(uv), 1 - slab(uv, vec2(0.03F), vec2(0.97F), 0.014F), 3.5F);
  leaf =
      rivet(leaf, {glm::fract(uv.x * 7) / 7 - 1.0F / 14, mirrored.y - 0.27F}, 0.02F, kIron * 1.7F);
  leaf = overlay(leaf, iron(uv), slab(uv, {0.1, 0.41}, {0.24, 0.53}, 0.014F), 3);
  const float ring = abs(glm::distance(uv, vec2(0.17, 0.53)) - 0.058F);
  return overlay(leaf, {kBrass}, smoothstep(0.018F, 0.002F, ring), 6);
}

/// A strip at the left of the square.
Relief jamb(vec2 uv) {
  const float across = abs(uv.x - kJambWidth / (2.0F * kSide));
  Relief post = iron(uv);
  post.height += 3 * smoothstep(0.155F, 0.135F, across);
  post = overlay(post, {kIron * 0.3F}, smoothstep(0.04F, 0.025F, across), 0);
  return rivet(post, {across - 0.09F, glm::fract(uv.y * 6) / 6 - 1.0F / 12}, 0.02F, kIron * 1.7F);
}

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
      min(glm::distance(uv, vec2(0.5, 0.46)) - 0.05F,
          max(mirrored.x - 0.02F - 0.2F * (uv.y - 0.48F), abs(uv.y - 0.54F) - 0.06F));
  leaf = overlay(leaf, sheet, within(keyhole - 0.024F), 6.5F);
  return overlay(leaf, {vec3(0.05F)}, within(keyhole, 0.008F), 4);
}

Relief brassDoor(vec2 uv) {
  return lockedDoor(uv, kOak * vec3(0.85, 0.72, 0.72), kBrass * 1.05F,
                    glm::length(uv - 0.5F) - 0.215F);
}

Relief silverDoor(vec2 uv) {
  return lockedDoor(uv, mix(kWalnut, kIron, 0.55F) * 1.15F, kSilver,
                    (abs(uv.x - 0.5F) + abs(uv.y - 0.5F) - 0.29F) * 0.707F);
}

}  // namespace

Gallery paintDoors() {
  return {{"door", emboss(door, 0.1)},
          {"jamb", emboss(jamb, 0.2, kJambWidth)},
          {"door_brass", emboss(brassDoor, 0.2)},
          {"door_silver", emboss(silverDoor, 0.2)}};
}

}  // namespace cub::art
