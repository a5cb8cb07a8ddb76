#pragma once

#include "render/shader/source.hpp"
#include "render/view/view.hpp"

// One shader source is specialised for each job: a software driver runs both sides of a branch.
namespace cub::gpu {

/// What a draw writes.
enum class Output {
  Picture,
  Steps = kDebugSteps,
  Depth = kDebugDepth,
  Normals = kDebugNormals,
  Uv = kDebugUv,
  Material = kDebugMaterial,
  Tiles = kDebugTiles,
  HitRecords
};

/// What the pixels of a draw have to do.
enum class Pass {
  Open,    ///< They see only floor or ceiling.
  Walls,   ///< They walk, and meet nothing but blocks.
  Blocks,  ///< They walk, but meet no panel.
  Panels,
  Top,
};

/// The switches that depend on what the level uses.
Defines definesOf(const Level& level);

Defines variantOf(Defines levelDefines, const View& view, Output output, Pass pass);

/// The fragment shader that a variant begins in.
std::string entryOf(const Defines& variant);

}  // namespace cub::gpu
