#include "render/gpu/material_textures.hpp"

#include <bit>

#include "render/gpu/units.hpp"

namespace cub::gpu {

MaterialTextures::MaterialTextures(const Level& level, Look look)
    : level_(&level),
      atlas_(level, look),
      mirror_(mirrorWindowOf(level)),
      table_({"the surfaces", gl::kRgba32Float, {1, 1}}) {
  for (const CellType& type : level.palette) {
    for (int side = 0; side < 4; ++side)
      surfaces_.push_back({type.faces[side], type.glow, 0, kPageOfWalls});
    surfaces_.push_back({type.faces[kFaceFloor], type.glow, type.polish, kPageOfFloor});
    // The ceiling and the sky, and room for the portal.
    surfaces_.insert(surfaces_.end(), kSurfacesInRow - kFaceCeiling,
                     {.material = type.faces[kFaceCeiling], .page = kPageOfCeiling});
  }
}

int MaterialTextures::surfaceOf(const Panel& panel, int page) {
  Surface surface{panel.material, panel.glow, 0, page};
  const auto [known, isNew] =
      ofPanels_.try_emplace({surface, panel.hasSides()}, std::ssize(surfaces_));
  for (int side = 0; isNew && side < (panel.hasSides() ? kSides : 1); ++side, ++surface.material)
    surfaces_.push_back(surface);
  return known->second;
}

void MaterialTextures::update(const View& view) {
  if (atlas_.look() != view.look) atlas_ = Atlas(*level_, view.look);
  Grid<glm::vec4> texels({2 * kSurfacesInRow, std::bit_ceil(surfaces_.size() / kSurfacesInRow + 1)},
                         glm::vec4(0));
  auto next = texels.values().begin();
  for (const Surface& surface : surfaces_) {
    *next++ = atlas_.placeOf(level_->imageOf(surface.material, view.time));
    *next++ = {surface.glow, surface.polish, surface.page, 0};
  }
  for (int row = 0; const CellType& type : level_->palette)
    texels[{2 * kSurfaceOfPortal, row++}] = {type.portal.exit, type.portal.turns, type.portal.rise};
  if (texels == texels_) return;
  if (texels.size() != table_.size())
    table_ = gl::Texture({"the surfaces", gl::kRgba32Float, texels.size()});
  table_.write(texels_ = std::move(texels));
}

void MaterialTextures::bind(const gl::Program& program) const {
  bindTo(program, "uSurfaces", Unit::Surfaces, table_);
  bindTo(program, "uImages", Unit::Images, atlas_.texture());
  program.set("uFrame.texelSize", 1.0F / glm::vec2(atlas_.texture().size()));
  program.set("uFrame.northWall", texels_[{2 * kFaceNorth, 0}]);
  program.set("uFrame.eastWall", texels_[{2 * kFaceEast, 0}]);
  program.set("uFrame.southWall", texels_[{2 * kFaceSouth, 0}]);
  program.set("uFrame.westWall", texels_[{2 * kFaceWest, 0}]);
  const auto plainColour = [&](int face) {
    return glm::vec3(level_->images[level_->imageOf(level_->palette[0].faces[face], 0)][{0, 0}]) /
           255.0F;
  };
  program.set("uFrame.floorColour", plainColour(kFaceFloor));
  program.set("uFrame.ceilingColour", plainColour(kFaceCeiling));
  if (mirror_) {
    program.set("uFrame.mirrorWindow", mirror_->bounds);
    program.set("uFrame.mirrorTint", mirror_->tint);
  }
  if (const auto& fog = level_->fog) {
    program.set("uFrame.fog", glm::vec4(glm::vec3(fog->colour) / 255.0F, 1 / fog->distance));
  }
}

}  // namespace cub::gpu
