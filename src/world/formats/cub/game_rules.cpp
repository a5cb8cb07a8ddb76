#include "world/formats/cub/game_rules.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "world/formats/cub/cells.hpp"

namespace cub {
namespace {

constexpr size_t kMostEnemies = 4096;
constexpr size_t kMostExits = 4096;
constexpr double kPickupRadius = 0.6;

void placeEnemies(GameRules& rules, std::span<const glm::ivec2> cells, const EnemyType& enemyType,
                  const MapRows& rows) {
  for (const glm::ivec2 cell : cells) {
    if (rules.enemies.size() == kMostEnemies) {
      throw Failure({"limit-enemies",
                     fmt::format("the map is past the limit of {} enemies", kMostEnemies),
                     "use fewer", rows.placeOf(cell)});
    }
    rules.enemies[cell] = static_cast<int>(rules.enemyTypes.size());
  }
  if (!cells.empty()) rules.enemyTypes.push_back(enemyType);
}

void checkSheet(const Level& level, const CellSpec& enemy) {
  const auto living = std::span(level.materials)
                          .subspan(enemy.enemyType.sheet.first,
                                   size_t{kSides} * static_cast<size_t>(SheetRow::Dying));
  if (std::ranges::all_of(living, [&](const Material& frame) {
        return level.silhouettes[frame.frames[0]].width > 0.02;
      }))
    return;
  throw Failure({"image-sheet", "this enemy would be invisible in some frames of its image",
                 "give it a sheet of 8x8 frames, like builtin:knight", enemy.place});
}

void placeExits(GameRules& rules, std::span<const glm::ivec2> cells, const MapRows& rows) {
  rules.shutExits.insert(rules.shutExits.end(), cells.begin(), cells.end());
  if (rules.shutExits.size() <= kMostExits) return;
  throw Failure({"limit-exits", fmt::format("the map is past the limit of {} exits", kMostExits),
                 "use fewer", rows.placeOf(cells.back())});
}

void checkHasKey(const Level& level, std::span<const glm::ivec2> doors, const std::string& key,
                 const MapRows& rows) {
  std::vector<std::string_view> keys;
  for (const CellType& type : level.palette) {
    if (type.shape == Shape::Collectible && !type.effect.key.empty())
      keys.emplace_back(type.effect.key);
  }
  if (doors.empty() || key.empty() || std::ranges::contains(keys, key)) return;
  const auto nearest = nearestSpelling(key, keys);
  throw Failure(
      {"key-missing",
       fmt::format("this door needs the key {}, which is not on the map", inQuotes(key)),
       nearest ? fmt::format("did you mean {}?", inQuotes(*nearest))
               : fmt::format("add a line like 'cell k item key={}', and put its k on a floor", key),
       rows.placeOf(doors[0])});
}

}  // namespace

GameRules gameRulesOf(const Legend& legend, ImageLibrary& images) {
  const auto any = [&](auto holds) {
    return std::ranges::any_of(legend.specs(),
                               [&](const auto& entry) { return holds(entry.second); });
  };
  GameRules rules = legend.rules();
  if (any([](const CellSpec& spec) { return spec.kind == Kind::Enemy; }))
    rules.spark = images.framesOf(images.builtin("spark", {.cutOut = true}));
  const bool hasRules =
      any([](const CellSpec& spec) { return spec.kind >= Kind::Item || spec.effect != Effect(); });
  if (!hasRules && rules.title.empty() && rules.brief.empty()) return {};
  rules.hasHealth = true;
  rules.pickupRadius = kPickupRadius;
  return rules;
}

void placeEnemiesAndExits(Level& level, const Grid<std::uint8_t>& symbols,
                          const std::map<char, CellSpec>& specs, const MapRows& rows) {
  GameRules& rules = level.rules;
  for (const auto& [symbol, spec] : specs) {
    const auto count = [&symbols, wanted = symbol] {
      return static_cast<int>(std::ranges::count(symbols.values(), wanted));
    };
    switch (spec.kind) {
      case Kind::Enemy:
        checkSheet(level, spec);
        placeEnemies(rules, cellsWith(symbols, symbol, kMostEnemies + 1), spec.enemyType, rows);
        break;
      case Kind::Exit: placeExits(rules, cellsWith(symbols, symbol, kMostExits + 1), rows); break;
      case Kind::Door:
        checkHasKey(level, cellsWith(symbols, symbol, 1), spec.effect.key, rows);
        break;
      case Kind::Item: rules.treasures += spec.effect.isTreasure() ? count() : 0; break;
      case Kind::Secret: rules.secrets += count(); break;
      default: break;
    }
  }
  if (std::ranges::any_of(rules.enemyTypes, &EnemyType::guardsExits)) return;
  for (const glm::ivec2 exit : std::exchange(rules.shutExits, {}))
    level.cells[exit] = level.typeAt(exit).vacated;
}

}  // namespace cub
