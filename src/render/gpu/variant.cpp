#include "render/gpu/variant.hpp"

#include <algorithm>
#include <ranges>

#include "render/acceleration/mirror_window.hpp"
#include "render/gpu/atlas.hpp"

namespace cub::gpu {

Defines definesOf(const Level& level) {
  // The types for cells in sight show only on a plan, and must not cost the eyes anything.
  const auto any = [&](auto holds) {
    return std::ranges::any_of(level.palette, [&](const CellType& type) {
      return (type.inSight == 0 || &type != &level.palette[type.inSight]) && holds(type);
    });
  };
  const auto varies = [&](int face) {
    return any(
        [&](const CellType& type) { return type.faces[face] != level.palette[0].faces[face]; });
  };
  const auto isPlain = [&](int face) {
    const Material& material = level.materials[level.palette[0].faces[face]];
    return !varies(face) && material.frames.size() == 1 &&
           level.images[material.frames[0]].values().size() == 1;
  };
  const bool sky = any([](const CellType& type) { return type.hasSky; });
  return {
      {"PLAIN_PLANES", isPlain(kFaceFloor) && isPlain(kFaceCeiling) && !sky},
      {"PLANES_VARY", varies(kFaceFloor) || varies(kFaceCeiling)},
      {"ONE_WALL_TYPE",
       !level.isTerrain() &&
           std::ranges::none_of(std::array{kFaceNorth, kFaceEast, kFaceSouth, kFaceWest}, varies)},
      {"WALLS_FILL_LAYERS", wallsFillLayers(level)},
      {"STRIPS", std::ranges::any_of(level.images, isStrip)},
      {"PANELS", level.hasPanels()},
      {"SIDES", level.hasEnemies()},
      {"THIN_WALLS", level.hasThinWalls()},
      {"MAP_STYLE", static_cast<int>(level.mapStyle)},
      {"TERRAIN", level.isTerrain()},
      {"FLAT_SHADOWS", level.hasFlatPanels()},
      {"RELIEF", level.hasRelief()},
      {"RIPPLES", any([&](const CellType& type) {
         return type.polish > 0 && level.materials[type.faces[kFaceFloor]].ripple() > 0;
       })},
      {"GLASS", level.hasGlass()},
      {"MIRRORS", level.has(Shape::Mirror)},
      {"ONE_MIRROR", mirrorWindowOf(level).has_value()},
      {"PORTALS", level.has(Shape::Portal)},
      {"LIT", level.lighting.has_value()},
      {"POLISH", level.hasPolish()},
      {"SKY", sky},
      {"FOG", level.fog.has_value()}};
}

Defines variantOf(Defines levelDefines, const View& view, Output output, Needs needs) {
  const bool isTop = view.top.has_value();
  const auto needed = [&](Needs all) { return (needs & all) == all; };
  levelDefines["FULL_LOOK"] = view.look == Look::Full;
  levelDefines["ANTIALIAS"] = view.antialias && output == Output::Picture && !isTop;
  levelDefines["RECORD_HITS"] = output == Output::HitRecords;
  levelDefines["DEBUG_VIEW"] = output == Output::HitRecords || isTop ? 0 : static_cast<int>(output);
  levelDefines["TOP_VIEW"] = isTop;
  levelDefines["PASS"] = static_cast<int>(isTop ? Pass::Top : Pass::Eyes);
  levelDefines["BILLBOARDS"] = levelDefines["BLOOM_PASS"] = 0;
  levelDefines["BLOOM"] = levelDefines["LIT"];
  levelDefines["OPEN_TILE"] = !needed(kNeedsWalls);
  levelDefines["WALL_TILE"] = !needed(kNeedsPlanes) && !needed(kNeedsSky);
  levelDefines["SKY_TILE"] = needs == kNeedsSky;
  levelDefines["EMPTY_TILE"] = needs == kNeedsNothing;
  levelDefines["GLOW"] = needed(kNeedsGlow);
  levelDefines["FAR_LIGHT"] = needed(kNeedsFarLight);
  levelDefines["PANELS"] &= needed(kNeedsPanels);
  levelDefines["GLASS"] &= needed(kNeedsPanels);
  levelDefines["MIRRORS"] &= needed(kNeedsPassages);
  levelDefines["PORTALS"] &= needed(kNeedsPassages);
  levelDefines["POLISH"] &= needed(kNeedsPolish);
  levelDefines["SKY"] &= needed(kNeedsSky);
  levelDefines["SHARP_PLANES"] = needed(kNeedsPlanes) && levelDefines["PLAIN_PLANES"] == 0;
  if (isTop) levelDefines["PLAIN_PLANES"] = levelDefines["ONE_WALL_TYPE"] = 0;
  // A switch that changes nothing here is off, so that more levels share each program.
  const auto offUnless = [&](bool matters, std::initializer_list<const char*> names) {
    for (const char* name : names) levelDefines[name] = matters ? levelDefines[name] : 0;
  };
  offUnless(!isTop && view.look == Look::Full && output != Output::HitRecords,
            {"LIT", "FOG", "FAR_LIGHT", "GLOW", "RELIEF", "BLOOM", "SHARP_PLANES"});
  offUnless(view.isHighGrade(), {"RELIEF", "BLOOM", "SHARP_PLANES", "RIPPLES"});
  offUnless(needs != kNeedsSky, {"RELIEF"});
  offUnless(levelDefines["POLISH"] != 0, {"RIPPLES"});
  offUnless(levelDefines["FAR_LIGHT"] != 0, {"FLAT_SHADOWS"});
  offUnless(levelDefines["PANELS"] != 0, {"SIDES"});
  offUnless(levelDefines["PANELS"] == 0, {"GLOW"});
  offUnless(!isTop, {"MIRRORS", "POLISH", "SKY"});
  offUnless(levelDefines["MIRRORS"] != 0, {"ONE_MIRROR"});
  offUnless(isTop, {"MAP_STYLE"});
  return levelDefines;
}

Defines variantOf(Defines levelDefines, Pass pass, bool withPanels) {
  // With so few switches, most levels share these programs.
  Defines variant = variantOf(levelDefines, {}, Output::Picture, kNeedsAll);
  for (int& value : variant | std::views::values) value = 0;
  variant["PASS"] = static_cast<int>(pass);
  variant["FULL_LOOK"] = variant["GLASS"] = variant["STRIPS"] = 1;
  if (withPanels && pass == Pass::Relight) variant["BILLBOARDS"] = levelDefines["PANELS"];
  if (withPanels && pass != Pass::Relight) variant["FLAT_SHADOWS"] = levelDefines["FLAT_SHADOWS"];
  return variant;
}

Entries entriesOf(const Defines& variant) {
  constexpr std::array kFragments{"raycast.frag", "top.frag",  "shafts.frag",  "patches.frag",
                                  "gather.frag",  "bake.frag", "relight.frag", "bloom.frag"};
  const int pass = variant.at("PASS");
  return {pass <= static_cast<int>(Pass::Shafts) ? "tile.vert" : "quad.vert", kFragments.at(pass)};
}

}  // namespace cub::gpu
