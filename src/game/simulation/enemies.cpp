#include "game/simulation/enemies.hpp"

#include <glm/geometric.hpp>

#include <algorithm>

#include "game/simulation/crowd.hpp"
#include "game/simulation/enemy_movement.hpp"
#include "game/simulation/flow_field.hpp"
#include "game/simulation/hazards.hpp"
#include "game/simulation/line_trace.hpp"
#include "game/simulation/push_walls.hpp"
#include "game/simulation/shots.hpp"

namespace cub {
namespace {

// In steps.
constexpr int kBetweenGlances = 6;
constexpr int kWindUp = 24;
constexpr int kStrike = 16;
constexpr int kReel = 14;
constexpr int kBetweenReels = 80;  // Longer than the gun takes to reload, so none is helpless.
constexpr int kRestAfterBlow = 30;
constexpr int kRestAfterThrow = 85;
constexpr int kLongestHesitation = 30;

// In cells.
constexpr int kEarshot = 8;
constexpr double kFeltBehind = 1.6;
constexpr double kArm = 0.6;
constexpr double kLunge = 0.25;
constexpr double kThrowingDistance = 4;
constexpr double kKnockBackSpeed = 1.2;

void begin(Enemy& enemy, EnemyState state, const Game& game) {
  enemy.state = state;
  enemy.since = game.steps;
}

void announce(Cue cue, const Enemy& enemy, Game& game, const Level& level) {
  game.events.push_back({cue, chestOf(enemy, level), typeOf(enemy, level).size});
}

/// Differs from one enemy to the next, so that a group does not act as one.
int hesitation(const Enemy& enemy, const Game& game) {
  return static_cast<int>((enemy.home.x * 17 + enemy.home.y * 7 + game.steps) % kLongestHesitation);
}

void rouse(Enemy& enemy, Game& game, const Level& level) {
  if (enemy.state != EnemyState::Waiting) return;
  begin(enemy, EnemyState::Chasing, game);
  enemy.restsUntil = game.steps + hesitation(enemy, game);
  announce(Cue::Notice, enemy, game, level);
}

glm::dvec2 toPlayer(const Enemy& enemy, const Game& game) {
  return game.player.pose.position - glm::dvec2(enemy.feet);
}

void face(Enemy& enemy, glm::dvec2 way) {
  if (glm::length(way) > 1e-9) enemy.facing = glm::normalize(way);
}

/// However dim its eyes, one that is awake finds a player beside it, and one that has been shot
/// finds the shooter.
double sightOf(const Enemy& enemy, const Level& level) {
  const double own = typeOf(enemy, level).sight;
  if (enemy.state == EnemyState::Waiting) return own;
  return std::max(own, enemy.wounds > 0 ? kGunRange : kFeltBehind);
}

bool sees(const Enemy& enemy, const Game& game, const Level& level) {
  const glm::dvec2 way = toPlayer(enemy, game);
  const double distance = glm::length(way);
  const bool behind = glm::dot(way, enemy.facing) < -0.2 * distance;
  if (distance > sightOf(enemy, level) ||
      (enemy.state == EnemyState::Waiting && behind && distance > kFeltBehind))
    return false;
  return isClearBetween(game, level, chestOf(enemy, level), game.player.eye(), TraceKind::Sight);
}

bool canStrike(const Enemy& enemy, const Game& game, const Level& level, double reach) {
  const EnemyType& enemyType = typeOf(enemy, level);
  return glm::length(toPlayer(enemy, game)) < enemyType.radius() + reach &&
         std::abs(game.player.feet - enemy.feet.z) < std::max(enemyType.size, kArm) &&
         isClearBetween(game, level, chestOf(enemy, level), game.player.eye(), TraceKind::Shot);
}

/// Straight on; or else right, left or back.
glm::dvec2 patrol(Enemy& enemy, const Game& game, const Level& level, double stride) {
  const glm::ivec2 cell = cellOf(enemy.feet);
  const double pastMiddle = glm::dot(glm::dvec2(enemy.feet) - centreOf(cell), enemy.facing);
  if (pastMiddle < 0) return enemy.facing * stride;
  const glm::ivec2 ahead(enemy.facing);
  const glm::ivec2 right(-ahead.y, ahead.x);
  for (const glm::ivec2 way : {ahead, right, -right, -ahead}) {
    if (level.typeAt(cell + way).shape == Shape::Door ||
        !enemyCanEnter(game, level, cell + way, level.typeAt(cell).floor))
      continue;
    enemy.facing = way;
    return enemy.facing * stride;
  }
  return {0, 0};
}

glm::dvec2 chase(Enemy& enemy, Game& game, const Level& level) {
  const EnemyType& enemyType = typeOf(enemy, level);
  const glm::dvec2 way = toPlayer(enemy, game);
  const bool inReach = enemy.seesPlayer && canStrike(enemy, game, level, kArm);
  if ((inReach || (enemy.seesPlayer && enemyType.missile)) && game.steps >= enemy.restsUntil) {
    begin(enemy, EnemyState::WindingUp, game);
    return {0, 0};
  }
  const glm::ivec2 cell = cellOf(enemy.feet);
  const std::optional<glm::dvec2> next = followFlowField(game, level, cell);
  const bool close = enemy.seesPlayer && game.flowField.strength[cell] >= kLongestChase - 1 &&
                     glm::length(way) < 2;
  const bool holds =
      inReach || (enemy.seesPlayer && enemyType.missile && glm::length(way) < kThrowingDistance);
  if (!next && !enemy.seesPlayer) return {0, 0};
  face(enemy, next && !close && !holds ? *next - glm::dvec2(enemy.feet) : way);
  return holds ? glm::dvec2(0) : enemy.facing * enemyType.speed * kStepSeconds;
}

void attack(Enemy& enemy, Game& game, const Level& level) {
  const EnemyType& enemyType = typeOf(enemy, level);
  begin(enemy, EnemyState::Striking, game);
  enemy.restsUntil = game.steps + kStrike + hesitation(enemy, game) +
                     (enemyType.missile ? kRestAfterThrow : kRestAfterBlow);
  announce(enemyType.missile ? Cue::Throw : Cue::Swing, enemy, game, level);
  if (enemyType.missile) {
    // A little below the eye, where it can be seen coming.
    const glm::dvec3 target = game.player.eye() - glm::dvec3(0, 0, 0.1);
    game.missiles.push_back(
        {trajectoryBetween(chestOf(enemy, level), target), enemy.enemyType, game.steps});
  } else if (canStrike(enemy, game, level, kArm + kLunge)) {
    hurt(game, enemyType.damage, -enemy.facing);
  }
}

/// Returns how it wants to move.
glm::dvec2 decide(Enemy& enemy, Game& game, const Level& level) {
  const EnemyType& enemyType = typeOf(enemy, level);
  const std::int64_t spent = game.steps - enemy.since;
  switch (enemy.state) {
    case EnemyState::Waiting:
      if (enemy.seesPlayer) rouse(enemy, game, level);
      if (enemy.seesPlayer || !enemyType.patrols) break;
      return patrol(enemy, game, level, enemyType.speed * kStepSeconds / 2);
    case EnemyState::Chasing: return chase(enemy, game, level);
    case EnemyState::WindingUp:
      face(enemy, toPlayer(enemy, game));
      if (spent >= kWindUp) attack(enemy, game, level);
      break;
    case EnemyState::Striking:
      if (spent >= kStrike) begin(enemy, EnemyState::Chasing, game);
      break;
    case EnemyState::Reeling:
      if (spent >= kReel) begin(enemy, EnemyState::Chasing, game);
      return -enemy.facing * kKnockBackSpeed * kStepSeconds / std::max(enemyType.size, 0.5);
    case EnemyState::Dying: break;
  }
  return {0, 0};
}

}  // namespace

bool hasEnemyIn(const Game& game, glm::ivec2 cell) {
  return std::ranges::any_of(game.enemies, [&](const Enemy& enemy) {
    return enemy.isAlive() && cellOf(enemy.feet) == cell;
  });
}

const EnemyType& typeOf(const Enemy& enemy, const Level& level) {
  return level.rules.enemyTypes[enemy.enemyType];
}

glm::dvec3 chestOf(const Enemy& enemy, const Level& level) {
  const CellType& room = level.typeAt(cellOf(enemy.feet));
  const double height = std::min(typeOf(enemy, level).size, room.ceiling - room.floor);
  return {glm::dvec2(enemy.feet), room.floor + 0.55 * height};
}

void spawnEnemies(Game& game, const Level& level) {
  for (const auto& [cell, enemyType] : level.rules.enemies) {
    const glm::dvec3 feet(centreOf(cell), level.typeAt(cell).floor);
    game.enemies.push_back(
        {cell, enemyType, feet, feet, kNeighbours[level.rules.enemyTypes[enemyType].facing]});
  }
}

void stepEnemies(Game& game, const Level& level) {
  if (game.enemies.empty()) return;
  stepFlowField(game, level);
  const std::vector<glm::dvec2> jostles = jostlesOf(game, level);
  for (size_t index = 0; index < game.enemies.size(); ++index) {
    Enemy& enemy = game.enemies[index];
    enemy.before = enemy.feet;
    if (!enemy.isAlive()) continue;
    if (isUnderPushWall(game, enemy.feet)) {
      wound(enemy, game, level, typeOf(enemy, level).health, -enemy.facing);
      continue;
    }
    if ((game.steps + index) % kBetweenGlances == 0) enemy.seesPlayer = sees(enemy, game, level);
    const glm::dvec2 wish = decide(enemy, game, level);
    if (wish == glm::dvec2(0) && enemy.state == EnemyState::Waiting) continue;
    moveEnemy(enemy, game, level, wish + jostles[index]);
    if (wish != glm::dvec2(0)) enemy.walked += glm::length(glm::dvec2(enemy.feet - enemy.before));
  }
}

void wakeEnemies(Game& game, const Level& level) {
  stepFlowField(game, level);
  for (Enemy& enemy : game.enemies) {
    if (game.flowField.strength[cellOf(enemy.feet)] >= kLongestChase - kEarshot &&
        typeOf(enemy, level).sight > 0)
      rouse(enemy, game, level);
  }
}

void wound(Enemy& enemy, Game& game, const Level& level, int wounds, glm::dvec2 way) {
  enemy.wounds += wounds;
  if (enemy.wounds >= typeOf(enemy, level).health) {
    begin(enemy, EnemyState::Dying, game);
    return announce(Cue::Slain, enemy, game, level);
  }
  announce(Cue::Pain, enemy, game, level);
  if (game.steps - enemy.reeledAt < kBetweenReels) return;
  begin(enemy, EnemyState::Reeling, game);
  enemy.reeledAt = game.steps;
  face(enemy, -way);
}

void carryEnemiesOver(Game& game, const Level& level, const Game& earlier) {
  for (Enemy& enemy : game.enemies) {
    const auto old =
        std::ranges::lower_bound(earlier.enemies, enemy.home, RowOrder(), &Enemy::home);
    if (old == earlier.enemies.end() || old->home != enemy.home ||
        old->state == EnemyState::Waiting || !level.contains(old->feet) ||
        (old->isAlive() && !enemyCanEnter(game, level, cellOf(old->feet), old->feet.z)))
      continue;
    const int enemyType = enemy.enemyType;
    enemy = *old;
    enemy.enemyType = enemyType;
  }
}

}  // namespace cub
