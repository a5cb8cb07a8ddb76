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
  Grid<glm::vec4> texels(
      {kSurfaceTexels * kSurfacesInRow, std::bit_ceil(surfaces_.size() / kSurfacesInRow + 1)},
      glm::vec4(0));
  for (int number = 0; number < std::ssize(surfaces_); ++number) {
    const Surface& surface = surfaces_[number];
    const Material& material = level_->materials[surface.material];
    const size_t frame = material.frameAt(view.time);
    const auto own = texels.values().subspan(size_t{kSurfaceTexels} * number);
    own[kTexelOfImage] = places()[material.frames[frame]];
    if (level_->hasRelief()) own[kTexelOfRelief] = places()[material.reliefs[frame]];
    own[kTexelOfStill] = places()[material.frames[0]];
    own[kTexelOfFinish] = {surface.glow, surface.polish, surface.page, material.ripple()};
  }
  for (int row = 0; row < std::ssize(level_->palette); ++row) {
    const CellType& type = level_->palette[row];
    texels[{kSurfaceTexels * kSurfaceOfPortal, row}] = {type.portal.exit, type.portal.turns,
                                                        type.portal.rise};
    for (int face = 0; level_->lighting && face < kFaceCount; ++face) {
      const Radiosity radiosity = level_->radiosityOf(type, face);
      texels[{kSurfaceTexels * face + kTexelOfReflectance, row}] = {radiosity.reflectance, 0};
      texels[{kSurfaceTexels * face + kTexelOfEmission, row}] = {radiosity.emission, 0};
    }
  }
  if (texels == texels_) return;
  if (texels.size() != table_.size())
    table_ = gl::Texture({"the surfaces", gl::kRgba32Float, texels.size()});
  table_.write(texels_ = std::move(texels));
}

void MaterialTextures::bind(const gl::Program& program) const {
  bindTo(program, "uSurfaces", Unit::Surfaces, table_);
  bindTo(program, "uImages", Unit::Images, atlas_.texture());
  program.set("uFrame.texelSize", 1.0F / glm::vec2(atlas_.texture().size()));
  program.set("uFrame.northWall", texels_[{kSurfaceTexels * kFaceNorth, 0}]);
  program.set("uFrame.eastWall", texels_[{kSurfaceTexels * kFaceEast, 0}]);
  program.set("uFrame.southWall", texels_[{kSurfaceTexels * kFaceSouth, 0}]);
  program.set("uFrame.westWall", texels_[{kSurfaceTexels * kFaceWest, 0}]);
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
