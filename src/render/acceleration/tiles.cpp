#include "render/acceleration/tiles.hpp"

#include <algorithm>

#include "render/acceleration/eye_tiles.hpp"
#include "render/acceleration/top_tiles.hpp"

namespace cub {
namespace {

constexpr Needs kSolid = kNeedsWalls | kNeedsPlanes;

Needs needsOf(const Level& level, Look look) {
  const bool isFull = look == Look::Full;
  const bool isLit = isFull && level.lighting;
  const bool glows =
      std::ranges::any_of(level.palette, [](const CellType& type) { return type.glow > 0; });
  return kSolid | (level.hasPanels() ? kNeedsPanels : 0) |
         (level.hasPassages() ? kNeedsPassages : 0) |
         (isFull && level.hasPolish() ? kNeedsPolish : 0) |
         (std::ranges::any_of(level.palette, &CellType::hasSky) ? kNeedsSky : 0) |
         (isLit ? kNeedsFarLight : 0) | (isLit && glows ? kNeedsGlow : 0);
}

std::vector<Needs> choiceFor(const Level& level, bool fromAbove) {
  if (fromAbove) return {kNeedsNothing, kNeedsAll & ~kNeedsPanels, kNeedsAll};
  if (!level.isTerrain())
    return {kNeedsWalls, kNeedsPlanes | kNeedsSky, kSolid | kNeedsSky, kNeedsAll};
  constexpr Needs kRich = kSolid | kNeedsSky | kNeedsPolish | kNeedsGlow;
  return {kNeedsSky,
          kSolid,
          kRich,
          kRich | kNeedsPassages,
          kRich | kNeedsPanels,
          kNeedsAll & ~kNeedsFarLight,
          kNeedsAll};
}

}  // namespace

std::vector<Needs> variantsFor(const Level& level, Look look, bool fromAbove) {
  const Needs possible = needsOf(level, look);
  std::vector<Needs> variants;
  for (const Needs wanted : choiceFor(level, fromAbove)) {
    const Needs variant = wanted & possible;
    if ((variant != kNeedsNothing || fromAbove) && !std::ranges::contains(variants, variant))
      variants.push_back(variant);
  }
  std::ranges::stable_sort(variants, {}, costOf);
  return variants;
}

TilePlan planTiles(const Level& level, const DistanceField& field, const View& view) {
  const std::vector<Needs> variants = variantsFor(level, view.look, view.top.has_value());
  VariantChoice choice{};
  for (Needs needs = 0; needs <= kNeedsAll; ++needs) {
    choice[needs] = *std::ranges::find_if(
        variants, [&](Needs variant) { return (needs & variants.back() & ~variant) == 0; });
  }
  TilePlan plan = view.top ? TilePlan{planTopTiles(level, view, *view.top)}
                           : planEyeTiles(level, field, view, choice);
  for (Tile& tile : plan.tiles) tile.needs = choice[tile.needs];
  return plan;
}

}  // namespace cub
