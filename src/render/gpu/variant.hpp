#pragma once

#include "render/acceleration/tiles.hpp"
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

/// What a draw is for. Each has its own fragment shader.
enum class Pass { Eyes, Top, Shafts, Patches, Gather, Bake, Relight, Bloom, Count };

/// The switches that depend on what the level uses.
Defines definesOf(const Level& level);

/// For the tiles of a view that have these needs.
Defines variantOf(Defines levelDefines, const View& view, Output output, Needs needs);
/// For a pass that has no camera.
Defines variantOf(Defines levelDefines, Pass pass, bool withPanels = false);

/// The files that a variant begins in.
struct Entries {
  std::string vertex;
  std::string fragment;
};
Entries entriesOf(const Defines& variant);

}  // namespace cub::gpu
