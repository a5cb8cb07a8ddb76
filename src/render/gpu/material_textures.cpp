#include "render/gpu/material_textures.hpp"

#include "render/gpu/units.hpp"

namespace cub::gpu {

MaterialTextures::MaterialTextures(const Level& level, Look look)
    : level_(&level),
      atlas_(level, look),
      palette_({"the palette", gl::kRgba32Float, {kPalettePortal + 1, level.palette.size()}}) {}

void MaterialTextures::update(const View& view) {
  if (atlas_.look() != view.look) atlas_ = Atlas(*level_, view.look);
  time_ = view.time;
  Grid<glm::vec4> places(palette_.size());

  for (int index = 0; index < places.height(); ++index) {
    const CellType& type = level_->palette[index];
    for (int face = 0; face < kFaceCount; ++face) places[{face, index}] = placeOf(type.faces[face]);
    const int passage = type.shape == Shape::Mirror
                            ? kPassageMirror
                            : (type.shape == Shape::Portal ? kPassagePortal : kPassageNone);
    places[{kPaletteFinish, index}] = {type.glow, type.polish, passage, 0};
    places[{kPalettePortal, index}] = {type.portal.exit, type.portal.turns, type.portal.rise};
  }
  if (places != places_) palette_.write(places_ = std::move(places));
}

void MaterialTextures::bind(const gl::Program& program) const {
  bindTo(program, "uPalette", Unit::Palette, palette_);
  bindTo(program, "uImages", Unit::Images, atlas_.texture());
  program.set("uFrame.texelSize", 1.0F / glm::vec2(atlas_.texture().size()));
  program.set("uFrame.northWall", places_[{kFaceNorth, 0}]);
  program.set("uFrame.eastWall", places_[{kFaceEast, 0}]);
  program.set("uFrame.southWall", places_[{kFaceSouth, 0}]);
  program.set("uFrame.westWall", places_[{kFaceWest, 0}]);
  const auto plainColour = [&](int face) {
    return glm::vec3(level_->images[level_->imageOf(level_->palette[0].faces[face], 0)][{0, 0}]) /
           255.0F;
  };
  program.set("uFrame.floorColour", plainColour(kFaceFloor));
  program.set("uFrame.ceilingColour", plainColour(kFaceCeiling));
  if (const auto& fog = level_->fog) {
    program.set("uFrame.fog", glm::vec4(glm::vec3(fog->colour) / 255.0F, 1 / fog->distance));
  }
}

}  // namespace cub::gpu
