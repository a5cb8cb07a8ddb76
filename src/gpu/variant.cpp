#include "gpu/variant.hpp"

#include <algorithm>

namespace cub::gpu {

Defines definesOf(const Level& level) {
  const auto isPlain = [&](int face) {
    const Material& material = level.palette[0].faces[face];
    return material.frames.size() == 1 && level.images[material.frames[0]].values().size() == 1;
  };
  const auto varies = [&](int face) {
    return std::ranges::any_of(level.palette, [&](const CellType& type) {
      return type.faces[face] != level.palette[0].faces[face];
    });
  };
  return {{"PLAIN_PLANES", isPlain(kFaceFloor) && isPlain(kFaceCeiling)},
          {"ONE_WALL_TYPE",
           std::ranges::none_of(std::array{kFaceNorth, kFaceEast, kFaceSouth, kFaceWest}, varies)}};
}

Defines variantOf(Defines levelDefines, Look look, Output output, bool openTile) {
  levelDefines["FULL_LOOK"] = look == Look::Full;
  levelDefines["RECORD_HITS"] = output == Output::HitRecords;
  levelDefines["DEBUG_VIEW"] = output == Output::HitRecords ? 0 : static_cast<int>(output);
  levelDefines["OPEN_TILE"] = openTile;
  return levelDefines;
}

}  // namespace cub::gpu
