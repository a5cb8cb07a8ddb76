#include "player.hpp"

#include <fmt/format.h>
#include <glm/glm.hpp>

#include <algorithm>
#include <utility>

#include "game/replay/script.hpp"
#include "game/simulation/enemies.hpp"
#include "game/simulation/game.hpp"
#include "game/simulation/hazards.hpp"
#include "game/simulation/line_trace.hpp"
#include "game/simulation/shots.hpp"

namespace cub::walkthrough {
namespace {

constexpr int kMostDecisions = 3000;
constexpr double kLongestShot = 12;
constexpr size_t kLongestRun = 3;  // Cells, between looks for enemies.

double headingOf(glm::dvec2 way) {
  return glm::degrees(std::atan2(way.x, -way.y));
}

}  // namespace

Player::Player(const Level& level) : level_(level), game_(startGame(level)) {}

void Player::act(const std::string& line) {
  if (game_.ending != Ending::None) return;
  script_ += line + '\n';
  runScript(game_, level_, parseScript("the walkthrough", line));
}

void Player::turnTo(double heading) {
  const double turn = std::round(std::remainder(heading - game_.player.pose.heading, 360.0));
  if (turn != 0) act(fmt::format("turn {}", turn));
}

void Player::walkTo(glm::dvec2 place) {
  const glm::dvec2 way = place - game_.player.pose.position;
  if (glm::length(way) < 0.1) return;
  turnTo(headingOf(way));
  act(fmt::format("forward {:.2g}", glm::length(way)));
}

/// The heading that hits the nearest enemy, by whatever mirrors and portals.
std::optional<double> Player::aimFrom(const Pose& pose, bool atGuardsOnly) {
  const Pose own = std::exchange(game_.player.pose, pose);
  std::optional<double> best;
  double nearest = kLongestShot;
  for (int turn = 0; turn < 360; turn += 2) {
    game_.player.pose.heading = own.heading + turn;
    const std::optional<Target> target = targetOf(game_, level_);
    if (!target || target->distance >= nearest) continue;
    if (atGuardsOnly && !typeOf(game_.enemies[target->enemy], level_).guardsExits) continue;
    nearest = target->distance;
    best = game_.player.pose.heading;
  }
  game_.player.pose = own;
  return best;
}

/// Takes 0.3 s, in which it steps aside if something is flying at it.
void Player::dodge() {
  const bool threatened = std::ranges::any_of(game_.missiles, [&](const Missile& missile) {
    return passes({missile.trajectory, 0, 3}, game_.player.pose.position, 0.4).has_value();
  });
  for (const double side : {1, -1}) {
    const glm::dvec2 aside =
        game_.player.pose.position + rightOf(game_.player.pose.heading) * side * 0.9;
    const CellType& type = level_.typeAt(cellOf(aside));
    if (threatened && type.isEmpty() && type.floor == game_.player.feet)
      return act(side > 0 ? "right 0.9" : "left 0.9");
  }
  act("wait 0.3");
}

bool Player::shoot() {
  const std::optional<double> heading = aimFrom(game_.player.pose, false);
  if (!heading) return false;
  turnTo(*heading);
  act("fire");
  dodge();
  dodge();
  return true;
}

void Player::take(std::span<const Move> route) {
  const Move& move = route.front();
  const CellType& next = game_.types.typeAt(level_, move.from + move.way);
  const glm::dvec2 offLine =
      (game_.player.pose.position - centreOf(move.from)) * glm::dvec2(move.way.y, move.way.x);
  if (move.jumps || glm::length(offLine) > 0.25) walkTo(centreOf(move.from));
  if (next.shape == Shape::PushWall ||
      (next.shape == Shape::Door && !game_.doors.contains(move.to))) {
    turnTo(headingOf(move.way));
    act("use");
    return act(next.shape == Shape::PushWall ? "wait 2.2" : "wait 0.5");
  }
  const double now = game_.secondsSince(0);
  if (next.shape == Shape::Trap &&
      (isHarming(level_, next, now + 0.1) || isHarming(level_, next, now + 0.6)))
    return act("wait 0.5");
  if (move.jumps) {
    turnTo(headingOf(move.way));
    act(move.cells == 2 ? "forward 0.55" : "forward 0.1");
    act("jump");
    act(move.cells == 2 ? "forward 1.45" : "forward 0.9");
    return act("wait 0.3");
  }
  const auto goesOn = [&](const Move& later) {
    return later.way == move.way && !later.jumps && level_.typeAt(later.from + later.way).isEmpty();
  };
  size_t cells = 1;
  while (cells < std::min(route.size(), kLongestRun) && goesOn(move) && goesOn(route[cells]))
    ++cells;
  walkTo(centreOf(move.from + move.way * static_cast<int>(cells)));
}

bool Player::pursue(const std::function<bool(glm::ivec2)>& isWanted) {
  const auto route = routeTo(game_, level_, isWanted);
  if (!route) return false;
  route->empty() ? walkTo(centreOf(cellOf(game_.player.pose.position))) : take(*route);
  return true;
}

bool Player::isWorthFetching(glm::ivec2 cell) const {
  const CellType& type = game_.types.typeAt(level_, cell);
  if (type.shape != Shape::Collectible) return type.shape == Shape::PushWall;
  if (type.effect.health > 0) return game_.player.health + type.effect.health <= kFullHealth;
  return type.effect.ammo == 0 || game_.player.ammo < 20;
}

bool Player::huntGuards() {
  return pursue([&](glm::ivec2 cell) {
    return level_.isOpen(centreOf(cell)) && aimFrom(standOnFloor(level_, {centreOf(cell)}), true);
  });
}

void Player::play() {
  const auto isExit = [&](glm::ivec2 cell) {
    return game_.types.typeAt(level_, cell).shape == Shape::Exit;
  };
  const auto heals = [&](glm::ivec2 cell) {
    return game_.types.typeAt(level_, cell).effect.health > 0;
  };
  for (int decision = 0; decision < kMostDecisions && game_.ending == Ending::None; ++decision) {
    if (game_.player.health <= kFullHealth / 2 && pursue(heals)) continue;
    if (game_.player.ammo > 0 && shoot()) continue;
    if (pursue([&](glm::ivec2 cell) { return isWorthFetching(cell); }) || pursue(isExit)) continue;
    if (!huntGuards()) return;
    if (game_.player.ammo == 0) act("wait 0.5");
  }
}

}  // namespace cub::walkthrough
