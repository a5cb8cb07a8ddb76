#include "overlay/gear.hpp"

#include <glm/glm.hpp>
#include <imgui.h>

#include <algorithm>

#include "game/game.hpp"
#include "game/shots.hpp"
#include "overlay/widgets.hpp"
#include "reference/light.hpp"

namespace cub {
namespace {

constexpr int kLowHealth = 25;

/// From 1 at a step down to 0 some seconds later.
float fading(const Game& game, std::int64_t step, double fraction, double seconds) {
  return static_cast<float>(std::clamp(1 - game.secondsSince(step, fraction) / seconds, 0.0, 1.0));
}

/// As a sprite just ahead would be lit, but never lost in the dark.
glm::vec4 lightInHand(const Level& level, const View& eyes) {
  if (!level.lighting || eyes.look == Look::Classic) return glm::vec4(1);
  const Panel sprite;
  const reference::Ray ray{{eyes.pose.position, eyes.pose.eyeHeight},
                           {forwardOf(eyes.pose.heading), 0}};
  const reference::Hit hit{.distance = 0.1, .panel = &sprite, .room = cellOf(eyes.pose.position)};
  const glm::dvec3 light = reference::lightOn(level, eyes, *level.lighting, ray, hit);
  return {glm::clamp(glm::sqrt(light), 0.45, 1.0), 1};
}

/// Red from the edges, most from the one towards whatever did it.
void drawWound(const Game& game, double fraction) {
  const float pain =
      game.vitals.health == 0 ? 0.7F : fading(game, game.vitals.hurtAt, fraction, 0.6);
  if (pain == 0) return;
  const glm::vec2 screen = screenSize();
  for (int side = 0; side < 4; ++side) {
    const double towards = glm::dot(game.vitals.hurtFrom, forwardOf(game.pose.heading + 90 * side));
    const float opacity = pain * static_cast<float>(std::max(0.45, 0.45 + 0.45 * towards));
    const glm::vec2 way = kNeighbours[side];
    const glm::vec2 edge = glm::max(way, 0.0F) * screen;
    shade(edge, edge + (1.0F - glm::abs(way) - 0.28F * way) * screen, {0.65, 0.02, 0.02, opacity},
          1 - side % 2);
  }
}

/// It turns red and opens when a shot tells.
void drawSights(const Game& game, double fraction) {
  const float hit = fading(game, game.vitals.hitAt, fraction, 0.3);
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

void Gear::drawGun(const Game& game, const Level& level, const View& eyes, double fraction) const {
  // The share of the reload at which each frame after the first ends.
  constexpr std::array<double, kGunFrames - 1> kEnds{0.13, 0.36, 0.55, 0.75, 0.95};
  const double reload =
      game.secondsSince(game.vitals.firedAt, fraction) * kStepsPerSecond / kStepsToReload;
  const int frame =
      static_cast<int>(std::ranges::upper_bound(kEnds, reload) - kEnds.begin() + 1) % kGunFrames;
  const glm::vec2 screen = screenSize();
  const float height = 0.6F * std::min(screen.y, 0.75F * screen.x);
  const glm::vec2 swing = unitCircle(180 * game.walked / kFootfall);
  const glm::vec2 bob = glm::vec2(0.025F * swing.y, 0.03F * swing.x * swing.x) * height;
  gun_.draw(glm::vec2(screen.x / 2, screen.y) + bob, {0.2, 1}, height,
            frame == 1 ? glm::vec4(1) : lightInHand(level, eyes), frame);
}

void Gear::draw(const Game& game, const Level& level, const View& eyes, double fraction) {
  if (level.hasCreatures() && game.ending == Ending::None) {
    drawGun(game, level, eyes, fraction);
    drawSights(game, fraction);
  }
  drawWound(game, fraction);
}

void Gear::drawSupplies(const Game& game, const Level& level) {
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
  meter(health_, game.vitals.health, game.vitals.health <= kLowHealth, false);
  if (level.hasCreatures()) meter(ammo_, game.vitals.ammo, game.vitals.ammo <= 2, true);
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
