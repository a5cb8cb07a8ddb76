#include "gallery.hpp"
#include "sculpt/studio.hpp"

namespace cub::art {
namespace {

Solid eyes(vec3 p, vec3 centre, float size) {
  const vec3 m = mirrored(p);
  return nearest({{ball(m, centre, size * vec3(1, 1.2, 0.7)), vec3(1.1F)},
                  {ball(m, centre + size * vec3(-0.15, -0.1, 0.5), size * vec3(0.55, 0.7, 0.4)),
                   vec3(0.06F)}});
}

Solid hero(vec3 p, float phase) {
  const vec3 skin = rgb(0xf2c49a);
  const vec3 feet = mirrored(p);
  p.y -= 0.016F * sin(phase * kTurn);
  const vec3 m = mirrored(p);
  return nearest({{ball(feet, {0.1, 0.06, 0.04}, {0.08, 0.06, 0.11}), kWalnut},
                  {ball(p, {0, 0.28, 0}, {0.19, 0.2, 0.15}),
                   abs(p.y - 0.22F) < 0.025F ? kWalnut : rgb(0x3a62b8)},
                  {rod(m, {0.14, 0.38, 0}, {0.23, 0.27, 0.04}, 0.05F), rgb(0x3a62b8)},
                  {ball(m, {0.25, 0.23, 0.06}, vec3(0.05F)), skin},
                  {ball(p, {0, 0.43, 0}, {0.17, 0.05, 0.17}), kCrimson * 1.3F},
                  {ball(p, {0, 0.6, 0}, {0.2, 0.18, 0.18}), skin},
                  eyes(p, {0.08, 0.59, 0.15}, 0.042F),
                  {min(drum(p, 0.28F, 0.72F, 0.75F), ball(p, {0, 0.78, 0}, {0.18, 0.15, 0.18})),
                   abs(p.y - 0.78F) < 0.022F ? kCrimson : kOak * 1.15F}});
}

Solid slime(vec3 p, float phase) {
  const float squash = 1 + 0.11F * sin(phase * kTurn);
  p *= vec3(squash, 1 / squash, squash);
  const vec3 m = mirrored(p);
  const vec3 jelly = rgb(0xb03cc0);
  const float body = max(ball(p, {0, 0.25, 0}, {0.38, 0.42, 0.34}), 0.04F - p.y);
  return nearest({{max(body, -ball(p, {0, 0.2, 0.34}, {0.17, 0.06, 0.1})) * 0.8F,
                   body < -0.012F ? jelly * 0.25F : jelly},
                  {rod(m, {0.2, 0.58, 0}, {0.28, 0.74, 0}, 0.05F - 0.2F * (p.y - 0.58F)), kPlaster},
                  {rod(m, {0.08, 0.25, 0.32}, {0.08, 0.2, 0.32}, 0.018F), vec3(1.1F)},
                  {rod(m, {0.05, 0.47, 0.32}, {0.21, 0.54, 0.23}, 0.022F), jelly * 0.4F},
                  eyes(p, {0.13, 0.41, 0.28}, 0.07F)});
}

}  // namespace

Gallery paintCartoons() {
  return {{"hero", shootSoftly(hero, 80, 4)}, {"slime", shootSoftly(slime, 80, 6)}};
}

}  // namespace cub::art
