#include "gallery.hpp"
#include "surfaces/materials.hpp"

namespace cub::art {
namespace {

constexpr vec3 kBasalt = rgb(0x787076);

struct Plate {
  float toEdge;  ///< In cells.
  vec2 offset;   ///< From its middle.
  float shade;   ///< Steady across the plate, from 0 to 1.
};

/// Breaks the square into about `count` by `count` irregular plates that tile.
Plate plateAt(vec2 uv, int count, int seed) {
  const vec2 at = uv * static_cast<float>(count);
  Plate plate{0, vec2(9), 0};
  float second = 9;
  for (int i = 0; i < 25; ++i) {
    const glm::ivec2 cell = glm::ivec2(glm::floor(at)) + glm::ivec2(i % 5, i / 5) - 2;
    const glm::ivec2 wrapped = (cell + 2 * count) % count;
    const int id = wrapped.x + count * wrapped.y;
    const vec2 offset = at - vec2(cell) - 0.1F - 0.8F * vec2(hash(id, seed), hash(id, seed + 1));
    second = min(second, max(glm::length(offset), glm::length(plate.offset)));
    if (glm::length(offset) < glm::length(plate.offset)) plate = {0, offset, hash(id, seed + 2)};
  }
  plate.toEdge = second - glm::length(plate.offset);
  return plate;
}

Relief basalt(vec2 uv) {
  const Relief wall = masonry(uv, {kBasalt, 4, 2, 0.35F, 0.045F, 133});
  const float face = smoothstep(0.3F, 2.0F, wall.height);
  const Plate chip = plateAt(uv, 11, 4);
  return {wall.colour * mix(vec3(0.7, 0.52, 0.45), vec3(0.98F + 0.1F * chip.shade), face),
          1.3F * wall.height + face * 2.4F * glm::dot(chip.offset, chip.offset)};
}

float toFurnaceMouth(vec2 uv) {
  return max(glm::length(vec2(uv.x - 0.5F, min(uv.y - 0.47F, 0.0F))) - 0.28F, uv.y - 0.8F);
}

float toFurnaceBar(vec2 uv) {
  return min(abs(inCell(uv, {9, 1}).x), abs(abs(uv.y - 0.55F) - 0.13F)) - 0.02F;
}

Relief furnaceFront(vec2 uv) {
  const float mouth = toFurnaceMouth(uv);
  Relief wall = basalt(uv);
  wall.colour *= 1 - 0.4F * smoothstep(0.2F, 0.05F, mouth) * (1 - uv.y);
  wall = overlay(wall, {iron(uv).colour * 1.15F}, within(mouth - 0.075F, 0.02F), 7);
  const float turn = kTurn / 12 * glm::round(glm::atan(uv.x - 0.5F, 0.47F - uv.y) * 12 / kTurn);
  if (uv.y < 0.52F)
    wall = rivet(wall, uv - vec2(0.5, 0.47) - 0.315F * vec2(sin(turn), -glm::cos(turn)), 0.017F,
                 kIron * 1.8F);
  wall = rivet(wall, {abs(uv.x - 0.5F) - 0.315F, abs(uv.y - 0.74F) - 0.095F}, 0.017F, kIron * 1.8F);
  const Relief bar{mix(kIron * 0.6F, kRust, smoothstep(-0.014F, 0.0F, toFurnaceBar(uv))),
                   3 * within(toFurnaceBar(uv), 0.02F)};
  wall = overlay(wall, bar, within(mouth), 3);
  wall.colour += vec3(0.25, 0.08, 0) * smoothstep(0.04F, 0.0F, abs(mouth));
  return wall;
}

std::optional<vec3> furnaceFire(vec2 uv) {
  if (toFurnaceMouth(uv) > -0.008F || toFurnaceBar(uv) < 0) return std::nullopt;
  const float coal =
      smoothstep(0.05F, 0.4F, plateAt(uv, 16, 7).toEdge) * smoothstep(0.68F, 0.73F, uv.y);
  return fireColour(1.5F * uv.y - 0.05F + 0.3F * noise(uv, {16, 4}, 9) - 0.8F * abs(uv.x - 0.5F) -
                    0.85F * coal);
}

Relief slag(vec2 uv) {
  const Plate plate = plateAt(uv + 0.008F * noise(uv, {16, 16}, 3), 3, 31);
  const float face = smoothstep(0.0F, 0.12F, plate.toEdge);
  const float grain = noise(uv, {8, 8}, 52, 4);
  const float pits = smoothstep(0.4F, 0.75F, noise(uv, {32, 32}, 14, 2));
  const vec3 stone = mix(kBasalt, kRust, 0.3F * smoothstep(0.0F, 0.8F, noise(uv, {4, 4}, 8, 4))) *
                     (0.88F + 0.25F * plate.shade + 0.13F * grain - 0.2F * pits);
  return {mix(kRust * 0.5F, stone, smoothstep(0.1F, 0.5F, face)),
          face * (2.4F + grain - 0.8F * pits)};
}

Relief vent(vec2 uv) {
  const vec2 at = uv - 0.5F;
  const float out = glm::length(at);
  const float angle = glm::atan(at.y, at.x);
  const vec2 tread = inCell({uv.x + uv.y, uv.x - uv.y}, {8, 8});
  Relief plate = iron(uv);
  plate.colour *= 1.4F;
  plate.height += 1 + 0.9F * slab(tread, {-0.04, -0.018}, {0.04, 0.018}, 0.015F);
  const float rim = 1 - slab(uv, vec2(0.08F), vec2(0.92F), 0.015F);

  plate = overlay(plate, {mix(iron(uv).colour * 1.3F, kRust, 0.45F)}, rim,
                  3 * slab(uv, vec2(0), vec2(1), 0.02F));
  const vec2 stud = inCell(uv, {9, 9});
  if (rim > 0.5F) plate = rivet(plate, stud + 0.008F * glm::sign(-at), 0.02F, kIron * 1.9F);
  plate = overlay(plate, {iron(uv).colour * 1.5F}, within(out - 0.3F, 0.02F), 4);
  const float soot =
      smoothstep(0.5F, 0.2F, out + 0.16F * noise({angle / kTurn, out}, {32, 2}, 3, 2));
  plate.colour *= mix(vec3(1), vec3(0.58, 0.43, 0.35), soot);
  const float slot = max(abs(out - 0.19F) - 0.065F,
                         (abs(glm::fract(angle / kTurn * 12) - 0.5F) - 0.25F) * out / 2);
  return overlay(plate, {fireColour(0.65F - 2.6F * out)}, within(min(slot, out - 0.075F)), 2.5F);
}

Image lavaFrame(int frame) {
  const float beat = kTurn * static_cast<float>(frame) / 8;
  return cutOut(64, [&](vec2 uv) {
    const float heave = swell(uv, 2, beat);
    const vec2 drift =
        0.03F * vec2(noise(uv, {8, 8}, 3, 2), noise(uv, {8, 8}, 5, 2)) + 0.014F * heave;
    const Plate plate = plateAt(uv + drift, 3, 18);
    const float melt = plate.toEdge / (0.15F + 0.07F * heave + 0.07F * noise(uv, {4, 4}, 20, 1));
    const vec3 crust = rgb(0x604640) * (0.9F + 0.3F * noise(uv + drift, {16, 16}, 9, 2) -
                                        0.45F * (plate.offset.x + plate.offset.y));
    return mix(fireColour(0.85F - 0.75F * min(melt, 1.2F) + 0.2F * heave), crust,
               smoothstep(0.6F, 1.5F, melt));
  });
}

}  // namespace

Gallery paintForge() {
  return {{"basalt", emboss(basalt, 0.15)},
          {"furnace", stacked(emboss(furnaceFront), cutOut(kSide, furnaceFire))},
          {"slag", emboss(slag, 0.12)},
          {"vent", emboss(vent, 0.25)},
          {"lava", strip(8, lavaFrame)}};
}

}  // namespace cub::art
