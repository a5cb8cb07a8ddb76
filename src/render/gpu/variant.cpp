#include "render/gpu/variant.hpp"

#include <algorithm>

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
  return {{"PLAIN_PLANES", isPlain(kFaceFloor) && isPlain(kFaceCeiling) && !sky},
          {"PLANES_VARY", varies(kFaceFloor) || varies(kFaceCeiling)},
          {"ONE_WALL_TYPE",
           std::ranges::none_of(std::array{kFaceNorth, kFaceEast, kFaceSouth, kFaceWest}, varies)},
          {"WALLS_FILL_LAYERS", wallsFillLayers(level)},
          {"STRIPS", std::ranges::any_of(level.images, isStrip)},
          {"PANELS", level.hasPanels()},
          {"SIDES", level.hasEnemies()},
          {"THIN_WALLS", level.hasThinWalls()},
          {"MAP_STYLE", static_cast<int>(level.mapStyle)},
          {"TERRAIN", level.isTerrain()},
          {"PASSAGES", level.hasPassages()},
          {"LIT", level.lighting.has_value()},
          {"POLISH", any([](const CellType& type) { return type.polish > 0; })},
          {"SKY", sky},
          {"FOG", level.fog.has_value()}};
}

Defines variantOf(Defines levelDefines, const View& view, Output output, Pass pass) {
  levelDefines["FULL_LOOK"] = view.look == Look::Full;
  levelDefines["ANTIALIAS"] = view.antialias && output == Output::Picture && pass != Pass::Top;
  if (levelDefines["TERRAIN"] != 0 && pass != Pass::Top)
    pass = Pass::Panels;  // The only one planned.
  levelDefines["RECORD_HITS"] = output == Output::HitRecords;
  levelDefines["DEBUG_VIEW"] =
      output == Output::HitRecords || pass == Pass::Top ? 0 : static_cast<int>(output);
  levelDefines["OPEN_TILE"] = pass == Pass::Open;
  levelDefines["WALL_TILE"] = pass == Pass::Walls;
  levelDefines["TOP_VIEW"] = pass == Pass::Top;
  if (pass == Pass::Top) levelDefines["PLAIN_PLANES"] = levelDefines["ONE_WALL_TYPE"] = 0;
  if (pass < Pass::Panels) levelDefines["PANELS"] = 0;
  return levelDefines;
}

std::string entryOf(const Defines& variant) {
  return variant.at("TOP_VIEW") != 0 ? "top.frag" : "raycast.frag";
}

}  // namespace cub::gpu
