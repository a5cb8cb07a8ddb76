#include "formats/cub/cast.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "formats/cub/cells.hpp"

namespace cub {
namespace {

constexpr size_t kMostEnemies = 4096;
constexpr size_t kMostExits = 4096;

void placeEnemies(Adventure& adventure, std::span<const glm::ivec2> cells, const Breed& breed,
                  const MapRows& rows) {
  for (const glm::ivec2 cell : cells) {
    if (adventure.enemies.size() == kMostEnemies) {
      throw Failure({"limit-enemies",
                     fmt::format("the map is past the limit of {} enemies", kMostEnemies),
                     "use fewer", rows.placeOf(cell)});
    }
    adventure.enemies[cell] = static_cast<int>(adventure.breeds.size());
  }
  if (!cells.empty()) adventure.breeds.push_back(breed);
}

void checkSheet(const Level& level, const Meaning& enemy) {
  const auto living =
      std::span(level.materials)
          .subspan(enemy.breed.sheet.first, size_t{kSides} * static_cast<size_t>(SheetRow::Dying));
  if (std::ranges::all_of(living, [](const Material& frame) { return frame.opaqueWidth > 0.02; }))
    return;
  throw Failure({"image-sheet", "this enemy would be invisible in some frames of its image",
                 "give it a sheet of 8x8 frames, like builtin:knight", enemy.place});
}

void placeExits(Adventure& adventure, std::span<const glm::ivec2> cells, const MapRows& rows) {
  adventure.shutExits.insert(adventure.shutExits.end(), cells.begin(), cells.end());
  if (adventure.shutExits.size() <= kMostExits) return;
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
  if (doors.empty() || key.empty() || std::ranges::count(keys, key) > 0) return;
  const auto nearest = nearestSpelling(key, keys);
  throw Failure(
      {"key-missing",
       fmt::format("this door needs the key {}, which is not on the map", inQuotes(key)),
       nearest ? fmt::format("did you mean {}?", inQuotes(*nearest))
               : fmt::format("add a line like 'cell k item key={}', and put its k on a floor", key),
       rows.placeOf(doors[0])});
}

}  // namespace

std::optional<Adventure> adventureOf(const Legend& legend, ImageLibrary& images) {
  const auto any = [&](auto holds) {
    return std::ranges::any_of(legend.meanings(),
                               [&](const auto& entry) { return holds(entry.second); });
  };
  Adventure adventure = legend.adventure();
  if (any([](const Meaning& meaning) { return meaning.kind == Kind::Enemy; }))
    adventure.spark = images.stillsOf(images.builtin("spark", {.cutOut = true}));
  const bool hasRules = any([](const Meaning& meaning) {
    return meaning.kind >= Kind::Item || meaning.effect != Effect();
  });
  if (!hasRules && adventure.title.empty() && adventure.brief.empty()) return std::nullopt;
  return adventure;
}

void castAdventure(Level& level, const Grid<std::uint8_t>& symbols,
                   const std::map<char, Meaning>& meanings, const MapRows& rows) {
  if (!level.adventure) return;
  Adventure& adventure = *level.adventure;
  for (const auto& [symbol, meaning] : meanings) {
    const auto count = [&symbols, wanted = symbol] {
      return static_cast<int>(std::ranges::count(symbols.values(), wanted));
    };
    switch (meaning.kind) {
      case Kind::Enemy:
        checkSheet(level, meaning);
        placeEnemies(adventure, cellsWith(symbols, symbol, kMostEnemies + 1), meaning.breed, rows);
        break;
      case Kind::Exit:
        placeExits(adventure, cellsWith(symbols, symbol, kMostExits + 1), rows);
        break;
      case Kind::Door:
        checkHasKey(level, cellsWith(symbols, symbol, 1), meaning.effect.key, rows);
        break;
      case Kind::Item: adventure.treasures += meaning.effect.isTreasure() ? count() : 0; break;
      case Kind::Secret: adventure.secrets += count(); break;
      default: break;
    }
  }
  if (std::ranges::any_of(adventure.breeds, &Breed::guardsExits)) return;
  for (const glm::ivec2 exit : std::exchange(adventure.shutExits, {}))
    level.cells[exit] = level.typeAt(exit).vacated;
}

}  // namespace cub
