#include "gpu/level_textures.hpp"

#include <algorithm>

namespace cub::gpu {
namespace {

glm::vec3 plainColourOf(const Level& level, int face) {
  return glm::vec3(level.images[level.palette[0].faces[face].frames[0]][{0, 0}]) / 255.0F;
}

}  // namespace

LevelTextures::LevelTextures(const Level& level)
    : level_(&level),
      map_({"the map", gl::kRgba8, level.cells.size()}),
      atlas_(level.images),
      palette_({"the palette", gl::kRgba32Float, {kFaceCount, level.palette.size()}}) {
  std::array<Rgba, 256> codes{};
  for (size_t type = 0; type < level.palette.size(); ++type) {
    codes[type] = Rgba(type, level.palette[type].isBlock() ? 255 : 0, 0, 0);
  }
  Image texels(level.cells.size());
  std::ranges::transform(level.cells.values(), texels.values().begin(),
                         [&](std::uint8_t type) { return codes[type]; });
  map_.write(texels);
}

void LevelTextures::animate(double seconds) {
  Grid<glm::vec4> regions(palette_.size());
  for (int type = 0; type < regions.height(); ++type) {
    for (int face = 0; face < kFaceCount; ++face) {
      regions[{face, type}] = atlas_.regionOf(level_->palette[type].faces[face].imageAt(seconds));
    }
  }
  if (regions != regions_) palette_.write(regions_ = std::move(regions));
}

void LevelTextures::bind(const gl::Program& program) const {
  int unit = 0;
  for (const auto& [uniform, texture] :
       {std::pair{"uMap", &map_}, {"uPalette", &palette_}, {"uImages", &atlas_.texture()}}) {
    texture->bind(unit);
    program.set(uniform, unit++);
  }
  program.set("uFrame.texelSize", 1.0F / glm::vec2(atlas_.texture().size()));
  program.set("uFrame.northWall", regions_[{kFaceNorth, 0}]);
  program.set("uFrame.eastWall", regions_[{kFaceEast, 0}]);
  program.set("uFrame.southWall", regions_[{kFaceSouth, 0}]);
  program.set("uFrame.westWall", regions_[{kFaceWest, 0}]);
  program.set("uFrame.floorColour", plainColourOf(*level_, kFaceFloor));
  program.set("uFrame.ceilingColour", plainColourOf(*level_, kFaceCeiling));
}

}  // namespace cub::gpu
