#include "game/creatures.hpp"

#include <glm/geometric.hpp>

#include <algorithm>

#include "game/crowd.hpp"
#include "game/fixtures.hpp"
#include "game/flight.hpp"
#include "game/footing.hpp"
#include "game/shots.hpp"
#include "game/vitals.hpp"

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

void begin(Creature& creature, Doing doing, const Game& game) {
  creature.doing = doing;
  creature.since = game.steps;
}

void announce(Cue cue, const Creature& creature, Game& game, const Level& level) {
  game.events.push_back({cue, chestOf(creature, level), breedOf(creature, level).size});
}

/// Differs from one enemy to the next, so that a group does not act as one.
int hesitation(const Creature& creature, const Game& game) {
  return static_cast<int>((creature.home.x * 17 + creature.home.y * 7 + game.steps) %
                          kLongestHesitation);
}

void rouse(Creature& creature, Game& game, const Level& level) {
  if (creature.doing != Doing::Waiting) return;
  begin(creature, Doing::Chasing, game);
  creature.restsUntil = game.steps + hesitation(creature, game);
  announce(Cue::Notice, creature, game, level);
}

glm::dvec2 toPlayer(const Creature& creature, const Game& game) {
  return game.pose.position - glm::dvec2(creature.feet);
}

void face(Creature& creature, glm::dvec2 way) {
  if (glm::length(way) > 1e-9) creature.facing = glm::normalize(way);
}

/// However dim its eyes, one that is awake finds a player beside it, and one that has been shot
/// finds the shooter.
double sightOf(const Creature& creature, const Level& level) {
  const double own = breedOf(creature, level).sight;
  if (creature.doing == Doing::Waiting) return own;
  return std::max(own, creature.wounds > 0 ? kGunRange : kFeltBehind);
}

bool sees(const Creature& creature, const Game& game, const Level& level) {
  const glm::dvec2 way = toPlayer(creature, game);
  const double distance = glm::length(way);
  const bool behind = glm::dot(way, creature.facing) < -0.2 * distance;
  if (distance > sightOf(creature, level) ||
      (creature.doing == Doing::Waiting && behind && distance > kFeltBehind))
    return false;
  return isClearBetween(game, level, chestOf(creature, level), game.eye(), Flyer::Glance);
}

bool canStrike(const Creature& creature, const Game& game, const Level& level, double reach) {
  const Breed& breed = breedOf(creature, level);
  return glm::length(toPlayer(creature, game)) < breed.radius() + reach &&
         std::abs(game.feet - creature.feet.z) < std::max(breed.size, kArm) &&
         isClearBetween(game, level, chestOf(creature, level), game.eye(), Flyer::Shot);
}

/// Straight on; or else right, left or back.
glm::dvec2 patrol(Creature& creature, const Game& game, const Level& level, double stride) {
  const glm::ivec2 cell = cellOf(creature.feet);
  const double pastMiddle = glm::dot(glm::dvec2(creature.feet) - centreOf(cell), creature.facing);
  if (pastMiddle < 0) return creature.facing * stride;
  const glm::ivec2 ahead(creature.facing);
  const glm::ivec2 right(-ahead.y, ahead.x);
  for (const glm::ivec2 way : {ahead, right, -right, -ahead}) {
    if (level.typeAt(cell + way).shape == Shape::Door ||
        !isFooting(game, level, cell + way, level.typeAt(cell).floor))
      continue;
    creature.facing = way;
    return creature.facing * stride;
  }
  return {0, 0};
}

glm::dvec2 chase(Creature& creature, Game& game, const Level& level) {
  const Breed& breed = breedOf(creature, level);
  const glm::dvec2 way = toPlayer(creature, game);
  const bool inReach = creature.seesPlayer && canStrike(creature, game, level, kArm);
  if ((inReach || (creature.seesPlayer && breed.missile)) && game.steps >= creature.restsUntil) {
    begin(creature, Doing::WindingUp, game);
    return {0, 0};
  }
  const glm::ivec2 cell = cellOf(creature.feet);
  const std::optional<glm::dvec2> next = followScent(game, level, cell);
  const bool close = creature.seesPlayer && game.scent.strength[cell] >= kStrongestScent - 1 &&
                     glm::length(way) < 2;
  const bool holds =
      inReach || (creature.seesPlayer && breed.missile && glm::length(way) < kThrowingDistance);
  if (!next && !creature.seesPlayer) return {0, 0};
  face(creature, next && !close && !holds ? *next - glm::dvec2(creature.feet) : way);
  return holds ? glm::dvec2(0) : creature.facing * breed.speed * kStepSeconds;
}

void attack(Creature& creature, Game& game, const Level& level) {
  const Breed& breed = breedOf(creature, level);
  begin(creature, Doing::Striking, game);
  creature.restsUntil = game.steps + kStrike + hesitation(creature, game) +
                        (breed.missile ? kRestAfterThrow : kRestAfterBlow);
  announce(breed.missile ? Cue::Throw : Cue::Swing, creature, game, level);
  if (breed.missile) {
    // A little below the eye, where it can be seen coming.
    const glm::dvec3 target = game.eye() - glm::dvec3(0, 0, 0.1);
    game.missiles.push_back(
        {courseBetween(chestOf(creature, level), target), creature.breed, game.steps});
  } else if (canStrike(creature, game, level, kArm + kLunge)) {
    hurt(game, breed.damage, -creature.facing);
  }
}

/// Returns how it wants to move.
glm::dvec2 decide(Creature& creature, Game& game, const Level& level) {
  const Breed& breed = breedOf(creature, level);
  const std::int64_t spent = game.steps - creature.since;
  switch (creature.doing) {
    case Doing::Waiting:
      if (creature.seesPlayer) rouse(creature, game, level);
      if (creature.seesPlayer || !breed.patrols) break;
      return patrol(creature, game, level, breed.speed * kStepSeconds / 2);
    case Doing::Chasing: return chase(creature, game, level);
    case Doing::WindingUp:
      face(creature, toPlayer(creature, game));
      if (spent >= kWindUp) attack(creature, game, level);
      break;
    case Doing::Striking:
      if (spent >= kStrike) begin(creature, Doing::Chasing, game);
      break;
    case Doing::Reeling:
      if (spent >= kReel) begin(creature, Doing::Chasing, game);
      return -creature.facing * kKnockBackSpeed * kStepSeconds / std::max(breed.size, 0.5);
    case Doing::Dying: break;
  }
  return {0, 0};
}

}  // namespace

bool hasCreatureIn(const Game& game, glm::ivec2 cell) {
  return std::ranges::any_of(game.creatures, [&](const Creature& creature) {
    return creature.isAlive() && cellOf(creature.feet) == cell;
  });
}

const Breed& breedOf(const Creature& creature, const Level& level) {
  return level.breeds()[creature.breed];
}

glm::dvec3 chestOf(const Creature& creature, const Level& level) {
  const CellType& room = level.typeAt(cellOf(creature.feet));
  const double height = std::min(breedOf(creature, level).size, room.ceiling - room.floor);
  return {glm::dvec2(creature.feet), room.floor + 0.55 * height};
}

void spawnCreatures(Game& game, const Level& level) {
  if (!level.adventure) return;
  for (const auto& [cell, breed] : level.adventure->enemies) {
    const glm::dvec3 feet(centreOf(cell), level.typeAt(cell).floor);
    game.creatures.push_back({cell, breed, feet, feet, kNeighbours[level.breeds()[breed].facing]});
  }
}

void stepCreatures(Game& game, const Level& level) {
  if (game.creatures.empty()) return;
  stepScent(game, level);
  const std::vector<glm::dvec2> jostles = jostlesOf(game, level);
  for (size_t index = 0; index < game.creatures.size(); ++index) {
    Creature& creature = game.creatures[index];
    creature.before = creature.feet;
    if (!creature.isAlive()) continue;
    if (isUnderSecret(game, creature.feet)) {
      wound(creature, game, level, breedOf(creature, level).health, -creature.facing);
      continue;
    }
    if ((game.steps + index) % kBetweenGlances == 0)
      creature.seesPlayer = sees(creature, game, level);
    const glm::dvec2 wish = decide(creature, game, level);
    if (wish == glm::dvec2(0) && creature.doing == Doing::Waiting) continue;
    walk(creature, game, level, wish + jostles[index]);
    if (wish != glm::dvec2(0))
      creature.walked += glm::length(glm::dvec2(creature.feet - creature.before));
  }
}

void wakeCreatures(Game& game, const Level& level) {
  stepScent(game, level);
  for (Creature& creature : game.creatures) {
    if (game.scent.strength[cellOf(creature.feet)] >= kStrongestScent - kEarshot &&
        breedOf(creature, level).sight > 0)
      rouse(creature, game, level);
  }
}

void wound(Creature& creature, Game& game, const Level& level, int wounds, glm::dvec2 way) {
  creature.wounds += wounds;
  if (creature.wounds >= breedOf(creature, level).health) {
    begin(creature, Doing::Dying, game);
    return announce(Cue::Slain, creature, game, level);
  }
  announce(Cue::Pain, creature, game, level);
  if (game.steps - creature.reeledAt < kBetweenReels) return;
  begin(creature, Doing::Reeling, game);
  creature.reeledAt = game.steps;
  face(creature, -way);
}

void carryCreaturesOver(Game& game, const Level& level, const Game& earlier) {
  for (Creature& creature : game.creatures) {
    const auto old =
        std::ranges::lower_bound(earlier.creatures, creature.home, RowOrder(), &Creature::home);
    if (old == earlier.creatures.end() || old->home != creature.home ||
        old->doing == Doing::Waiting || !level.contains(old->feet) ||
        (old->isAlive() && !isFooting(game, level, cellOf(old->feet), old->feet.z)))
      continue;
    const int breed = creature.breed;
    creature = *old;
    creature.breed = breed;
  }
}

}  // namespace cub
