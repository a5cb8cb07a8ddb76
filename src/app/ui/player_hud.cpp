#include "app/ui/player_hud.hpp"

#include <glm/glm.hpp>
#include <imgui.h>

#include <algorithm>

#include "app/ui/widgets.hpp"
#include "game/simulation/game.hpp"
#include "game/simulation/line_trace.hpp"
#include "game/simulation/shots.hpp"
#include "world/level/trigonometry.hpp"

namespace cub {
namespace {

constexpr int kLowHealth = 25;

/// From 1 at a step down to 0 some seconds later.
float fading(const Game& game, std::int64_t step, double fraction, double seconds) {
  return static_cast<float>(std::clamp(1 - game.secondsSince(step, fraction) / seconds, 0.0, 1.0));
}

bool seesSky(const Game& game, const Level& level, glm::dvec3 eye, glm::dvec3 way) {
  constexpr double kRange = 64;
  constexpr glm::dvec3 kOffVertical(1e-6, 0, 0);  // A traced line needs some heading.
  const Segment line = traceLine(game, level, trajectoryBetween(eye, eye + way + kOffVertical),
                                 kRange, TraceKind::Sight)
                           .back();
  const CellType& last = level.typeAt(line.cell);
  return last.hasSky && !last.isBlock() && line.trajectory.at(line.end).z >= last.ceiling - 1e-6;
}

/// The light that reaches the player, but never so little that the gun is lost in the dark.
glm::vec4 lightInHand(const Game& game, const Level& level, const View& eyes) {
  constexpr double kCaught = 0.75;  // Of each light, as by a billboard.
  if (!level.lighting || eyes.look == Look::Classic) return glm::vec4(1);
  const Lighting& lighting = *level.lighting;
  const glm::dvec3 eye(eyes.pose.position, eyes.pose.eyeHeight);
  glm::dvec3 total = lighting.lampWith(eyes.flash);
  for (const Light& light : lighting.lights) {
    const Source now = light.at(eyes.time);
    const double strength = falloff(now.place - eye, light.range);
    if (strength > 0 && isClearBetween(game, level, eye, now.place, TraceKind::Sight))
      total += strength * now.colour;
  }
  if (lighting.sun && seesSky(game, level, eye, lighting.sun->towards))
    total += lighting.sun->colour;
  return {glm::clamp(eyes.brightness * glm::sqrt(lighting.ambient + kCaught * total), 0.45, 1.0),
          1};
}

/// Red from the edges, most from the one towards whatever did it.
void drawWound(const Game& game, double fraction) {
  const float pain =
      game.player.health == 0 ? 0.7F : fading(game, game.player.hurtAt, fraction, 0.6);
  if (pain == 0) return;
  const glm::vec2 screen = screenSize();
  for (int side = 0; side < 4; ++side) {
    const double towards =
        glm::dot(game.player.hurtFrom, forwardOf(game.player.pose.heading + 90 * side));
    const float opacity = pain * static_cast<float>(std::max(0.45, 0.45 + 0.45 * towards));
    const glm::vec2 way = kNeighbours[side];
    const glm::vec2 edge = glm::max(way, 0.0F) * screen;
    shade(edge, edge + (1.0F - glm::abs(way) - 0.28F * way) * screen, {0.65, 0.02, 0.02, opacity},
          1 - side % 2);
  }
}

/// It turns red and opens when a shot tells.
void drawSights(const Game& game, double fraction) {
  const float hit = fading(game, game.player.hitAt, fraction, 0.3);
  const glm::vec2 middle = glm::floor(screenSize() / 2.0F);
  const float pixel = uiPixel();
  for (const glm::vec2 way : kNeighbours) {
    const glm::vec2 near = middle + way * pixel * (3 + 4 * hit);
    const glm::vec2 far = near + way * pixel * (2 + 3 * hit);
    const glm::vec2 low = glm::min(near, far) - pixel / 2;
    const glm::vec2 high = glm::max(near, far) + pixel / 2;
    ImGui::GetBackgroundDrawList()->AddRectFilled(
        {low.x, low.y}, {high.x, high.y}, hit > 0 ? packed(kBlood) : packed(kParchment, 0.7F));
  }
}

}  // namespace

void PlayerHud::drawGun(const Game& game, const Level& level, const View& eyes,
                        double fraction) const {
  // The share of the reload at which each frame after the first ends.
  constexpr std::array<double, kGunFrames - 1> kEnds{0.13, 0.36, 0.55, 0.75, 0.95};
  const double reload =
      game.secondsSince(game.player.firedAt, fraction) * kStepsPerSecond / kStepsToReload;
  const int frame =
      static_cast<int>(std::ranges::upper_bound(kEnds, reload) - kEnds.begin() + 1) % kGunFrames;
  const glm::vec2 screen = screenSize();
  const float height = 0.6F * std::min(screen.y, 0.75F * screen.x);
  const glm::vec2 swing = unitCircle(180 * game.player.walked / kFootfall);
  const glm::vec2 bob = glm::vec2(0.025F * swing.y, 0.03F * swing.x * swing.x) * height;
  gun_.draw(glm::vec2(screen.x / 2, screen.y) + bob, {0.2, 1}, height,
            frame == 1 ? glm::vec4(1) : lightInHand(game, level, eyes), frame);
}

void PlayerHud::draw(const Game& game, const Level& level, const View& eyes, double fraction) {
  if (level.hasEnemies() && game.ending == Ending::None) {
    drawGun(game, level, eyes, fraction);
    drawSights(game, fraction);
  }
  drawWound(game, fraction);
}

void PlayerHud::drawSupplies(const Game& game, const Level& level) {
  const float pixel = uiPixel();
  const float icon = 32 * pixel;
  const glm::vec2 corner = screenSize() - 8 * pixel;
  const auto meter = [&](const Picture& picture, int value, bool low, bool onRight) {
    const float side = onRight ? 1 : 0;
    const float x = onRight ? corner.x : 8 * pixel;
    picture.draw({x, corner.y}, {side, 1}, icon);
    drawText(std::to_string(value), {x + (1 - 2 * side) * (icon + 2 * pixel), corner.y}, {side, 1},
             2 * pixel, low ? kBlood : kParchment);
  };
  meter(health_, game.player.health, game.player.health <= kLowHealth, false);
  if (level.hasEnemies()) meter(ammo_, game.player.ammo, game.player.ammo <= 2, true);
  glm::vec2 place(8 * pixel, corner.y - icon - 4 * pixel);
  for (const glm::ivec2 cell : game.collection) {
    const CellType& item = level.typeAt(cell);
    if (item.effect.key.empty()) continue;
    const int image = level.imageOf(item.panels.front().material, 0);
    keys_.try_emplace(image, level.images[image]).first->second.draw(place, {0, 1}, icon);
    place.x += icon;
  }
}

}  // namespace cub
