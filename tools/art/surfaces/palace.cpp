#include <algorithm>

#include "gallery.hpp"
#include "surfaces/materials.hpp"

namespace cub::art {
namespace {

constexpr vec3 kLapis = rgb(0x3a5cb0);
constexpr vec3 kPanelling = kWalnut * 1.4F;

/// A pointed leaf between two points; negative inside.
float leaf(vec2 at, vec2 from, vec2 to, float width) {
  const float along = alongLine(at, from, to);
  return glm::distance(at, mix(from, to, along)) - width * sin(along * along * kTurn / 2);
}

float star(vec2 at, float points, float inner, float outer) {
  const float spike = abs(glm::fract(glm::atan(at.x, at.y) / kTurn * points) - 0.5F) * 2;
  return glm::length(at) - 1 / mix(1 / inner, 1 / outer, spike);
}

Relief gilded(const Relief& under, vec2 uv, float distance, float height) {
  return overlay(under, plating(uv, kBrass), within(distance, 0.016F), height);
}

Relief silk(vec2 uv) {
  const vec2 main = inCell(uv + vec2(0, 0.06), {2, 2});
  const vec2 offset = inCell(uv + vec2(0.25, 0.31), {2, 2});
  const auto palmette = [](vec2 at) {
    at.x = abs(at.x);
    return std::min({leaf(at, {0, 0.04}, {0, -0.16}, 0.028F),
                     leaf(at, {0.005, 0.04}, {0.085, -0.08}, 0.019F),
                     abs(glm::distance(at, vec2(0.062, 0.04)) - 0.026F) - 0.008F,
                     leaf(at, {0, 0.03}, {0, 0.15}, 0.02F)});
  };
  const float ogee = abs(abs(main.x) - 0.125F - 0.095F * glm::cos(main.y * 2 * kTurn)) - 0.008F;
  const float figure =
      smoothstep(0.005F, -0.004F, std::min({palmette(main), palmette(offset), ogee}));
  return {
      mix(kCrimson * 0.92F, rgb(0xd4604c), 0.75F * figure) * (1 + 0.07F * noise(uv, {64, 4}, 3, 2)),
      0.35F * figure};
}

Relief damask(vec2 uv) {
  Relief wall = silk(uv);
  if (uv.y > 0.64F) {
    const vec2 at = abs(vec2(inCell(uv, {3, 1}).x, uv.y - 0.805F)) - vec2(0.125, 0.09);
    const float panel = max(at.x, at.y);
    wall = wood(uv, kPanelling, 12);
    wall.height += 3 - 2.5F * within(panel, 0.015F) + 2 * within(panel + 0.025F, 0.02F);
    wall.colour *= 1 - 0.3F * within(abs(panel + 0.018F) - 0.014F);
  }
  wall = overlay(wall, wood({uv.y, uv.x}, kPanelling * 0.85F, 3),
                 1 - slab(uv, {-1, 0.04}, {2, 0.945}, 0.015F), 5);
  wall = gilded(wall, uv, abs(uv.y - 0.06F) - 0.014F, 4);
  wall = gilded(wall, uv, abs(uv.y - 0.645F) - 0.03F, 5);
  wall.height += sin(uv.x * 32 * kTurn + uv.y * 200) * within(abs(uv.y - 0.645F) - 0.022F);
  return wall;
}

Relief bookRow(vec2 uv, int shelf, float up) {
  constexpr std::array kBindings{kCrimson * 1.1F, rgb(0x3f7050), rgb(0x3e5c94), kOak * 1.2F,
                                 kSandstone,      kClay,         rgb(0x70406c)};
  const auto left = [&](int book) {
    return (static_cast<float>(book) + 0.55F * (hash(book, shelf) - 0.5F)) / 15;
  };
  int book = -1;
  while (left(book + 1) <= uv.x) ++book;
  const float across = (uv.x - left(book)) / (left(book + 1) - left(book));
  const int set = (book + shelf) / 2;
  const float height = 0.15F + 0.04F * hash(set, shelf + 9) + 0.015F * hash(book, shelf + 5);
  if (up > height || hash(book, shelf + 40) > 0.94F) return {kWalnut * 0.45F};
  vec3 colour =
      kBindings[static_cast<int>(hash(hash(set, shelf) > 0.5F ? set : book, shelf + 20) * 7)];
  if (abs(abs(up - height / 2) - height * 0.34F) < 0.005F) colour = kBrass;
  if (abs(up - height * 0.62F) < 0.014F && abs(across - 0.5F) < 0.27F &&
      hash(set, shelf + 30) > 0.4F)
    colour = mix(colour, kPlaster, 0.7F);
  const float round = glm::sqrt(4 * across * (1 - across));
  return {colour * (0.5F + 0.55F * round + 0.1F * noise(uv, {32, 32}, 4, 2)),
          1 + 1.8F * round + hash(book, shelf + 3)};
}

Relief books(vec2 uv) {
  const float down = glm::fract(uv.y * 4) / 4;
  Relief shelves = bookRow(uv, static_cast<int>(uv.y * 4), 0.225F - down);
  shelves = overlay(shelves, wood({uv.y, uv.x}, kPanelling * 1.1F, 3),
                    within(0.105F - abs(down - 0.118F), 0.008F), 4);
  shelves = overlay(shelves, wood(uv, kPanelling, 6), within(0.45F - abs(uv.x - 0.5F)), 5.5F);
  return rivet(shelves, inCell(uv + vec2(0.5, 0.132), {1, 4}), 0.02F, kBrass);
}

Relief carpet(vec2 uv) {
  const vec2 at = abs(uv - 0.5F);
  const vec2 corner = 0.5F - at;
  const vec3 thread = mix(kBrass, kSandstone, 0.4F) * 0.9F;
  const vec3 indigo = rgb(0x384470);
  const float medallion =
      glm::length(at) - 0.25F - 0.035F * abs(glm::cos(4 * glm::atan(at.y, at.x)));
  const float lozenge = corner.x + corner.y - 0.22F;
  const vec2 sprig = abs(inCell(uv, {8, 8}));
  vec3 colour = sprig.x + sprig.y < 0.025F ? kClay * 1.2F : kCrimson;
  if (medallion < 0.04F || lozenge < 0.05F) colour = kCrimson * 0.75F;
  if (medallion < 0 || lozenge < 0) colour = indigo;
  const vec2 octant(max(at.x, at.y), min(at.x, at.y));
  const float petals = min(leaf(octant, {0.04, 0}, {0.23, 0}, 0.03F),
                           leaf(octant, {0.03, 0.03}, {0.16, 0.16}, 0.03F));
  if (std::min({abs(medallion) - 0.01F, abs(lozenge) - 0.012F, petals,
                star(corner, 4, 0.05F, 0.13F), glm::length(at) - 0.05F}) < 0)
    colour = thread;
  if (petals < -0.014F || glm::length(at) < 0.025F) colour = kCrimson * 1.15F;
  const float pile = noise(uv, {64, 64}, 8, 1);
  return {colour * (1.05F + 0.14F * pile + 0.08F * noise(uv, {4, 4}, 12)), 0.4F * pile};
}

Relief coffers(vec2 uv) {
  const vec2 at = inCell(uv, {2, 2});
  const float out = max(abs(at.x), abs(at.y));
  Relief ceiling = wood(abs(at.x) > abs(at.y) ? uv : vec2(uv.y, uv.x), kPanelling, 12);
  ceiling.height += 7;
  ceiling = overlay(ceiling, plating(uv, kPlaster * 0.8F), within(out - 0.19F), out * 40 - 3);
  ceiling = overlay(ceiling, plating(uv, kCrimson * 0.85F), within(out - 0.135F), 0);
  ceiling = gilded(ceiling, uv, abs(out - 0.197F) - 0.018F, 8);
  ceiling = gilded(ceiling, uv, abs(out - 0.135F) - 0.012F, 3);
  const float petal = abs(glm::cos(4 * glm::atan(at.y, at.x)));
  ceiling = gilded(ceiling, uv, glm::length(at) - 0.065F - 0.035F * petal, 1.5F + 2 * petal);
  return rivet(rivet(ceiling, at, 0.03F, kBrass * 1.1F), abs(at) - 0.25F, 0.03F, kBrass);
}

Relief azure(vec2 uv) {
  const vec2 at = inCell(uv, {8, 8});
  const glm::ivec2 tile(uv * 8.0F);
  const float face = slab(at, vec2(-0.0625F), vec2(0.0625F), 0.016F);
  const float pooling = noise(uv, {8, 8}, 3 + tile.x + 8 * tile.y);
  vec3 glaze =
      mix(kLapis * 0.9F, rgb(0x4080c0), 0.65F * hash(tile.x, tile.y)) * (1 + 0.14F * pooling);
  if (tile.y == 0 || tile.y == 7)
    glaze = mix(glaze * 0.75F, rgb(0x78c0cc), within(abs(at.x) + abs(at.y) - 0.052F));
  glaze += 0.16F * smoothstep(0.035F, 0.0F, glm::distance(at, vec2(-0.025F)));
  Relief wall{mix(kMortar * 0.8F, glaze, smoothstep(0.1F, 0.5F, face)),
              face * (1.4F + 0.4F * pooling)};
  const float fromBand = abs(uv.y - 0.375F);
  wall = overlay(wall, plating(uv, kLapis * 0.55F), within(fromBand - 0.125F), 1);
  wall = gilded(wall, uv, abs(fromBand - 0.115F) - 0.022F, 4);
  const float large = star({inCell(uv, {4, 1}).x, uv.y - 0.375F}, 8, 0.042F, 0.092F);
  const float small = star({inCell(uv + 0.125F, {4, 1}).x, uv.y - 0.375F}, 4, 0.014F, 0.036F);
  return overlay(wall, plating(uv, kBrass * 1.1F), within(min(large, small), 0.008F),
                 2 - 40 * min(large, small));
}

Relief mosaic(vec2 uv) {
  constexpr float kTesserae = 32;
  const glm::ivec2 piece(uv * kTesserae);
  const vec2 at = (vec2(piece) + 0.5F) / kTesserae - 0.5F;
  const float out = glm::length(at);
  vec3 colour = out < 0.4F ? kLapis * 0.85F : kPlaster * 0.72F;
  if (abs(out - 0.42F) < 0.02F || 1 - abs(at.x) - abs(at.y) < 0.14F) colour = rgb(0x3c8c98);
  const vec2 inside = inCell(uv, vec2(kTesserae));
  const float face = slab(inside, vec2(-0.0156F), vec2(0.0195F), 0.008F);
  const Relief floor{colour * (0.9F + 0.28F * hash(piece.x, piece.y)) * (0.65F + 0.35F * face),
                     0.5F * face};
  const vec2 exact = uv - 0.5F;
  const vec2 slanted = vec2(exact.x + exact.y, exact.x - exact.y) * 0.707F;
  const auto points = [&](const Relief& under, vec2 from, float length, vec3 metal) {
    const vec2 folded = abs(from);
    const float edge = min(folded.x, folded.y) - 0.2F * (length - max(folded.x, folded.y));
    const bool shaded = (from.x * from.y > 0) == (folded.x > folded.y);
    return overlay(under, plating(uv, metal * (shaded ? 0.66F : 0.95F)), within(edge, 0.008F),
                   1.2F);
  };
  const Relief ringed = overlay(floor, plating(uv, kBrass * 0.85F),
                                within(abs(glm::length(exact) - 0.385F) - 0.016F), 1.2F);
  return points(points(ringed, slanted, 0.3F, kSilver * 0.9F), exact, 0.39F, kBrass);
}

}  // namespace

Gallery paintPalace() {
  return {{"damask", emboss(damask, 0.08)}, {"books", emboss(books)},
          {"carpet", emboss(carpet, 0)},    {"coffers", emboss(coffers, 0.15)},
          {"azure", emboss(azure, 0.4)},    {"mosaic", emboss(mosaic, 0.3)}};
}

}  // namespace cub::art
