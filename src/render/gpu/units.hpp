#pragma once

#include "render/gl/program.hpp"
#include "render/gl/texture.hpp"

namespace cub::gpu {

/// The texture unit of each sampler. Unit 0 is left for uploads.
enum class Unit {
  Map = 1,
  Panels,
  Surfaces,
  Images,
  Sight,
  Edges,
  Ground,
  LightMap,
  LightLists,
  Lights,
  Rooms,
  Luxels,
  Slopes,
  Baked,
  RoomLights,
  Chunks,
  Patches,
  Gathered,
  Picture,
  Glow,
  Shafts,
};

inline void bindTo(const gl::Program& program, const char* sampler, Unit unit,
                   const gl::Texture& texture) {
  texture.bind(static_cast<int>(unit));
  program.set(sampler, static_cast<int>(unit));
}

}  // namespace cub::gpu
