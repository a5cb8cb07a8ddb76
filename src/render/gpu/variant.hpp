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

/// The draws that keep the pages of light.
enum class PagePass { Bake, Relight };

/// The switches that depend on what the level uses.
Defines definesOf(const Level& level);

/// For the tiles of a view that have these needs.
Defines variantOf(Defines levelDefines, const View& view, Output output, Needs needs);
Defines variantOf(Defines levelDefines, PagePass pass);

/// The files that a variant begins in.
struct Entries {
  std::string vertex;
  std::string fragment;
};
Entries entriesOf(const Defines& variant);

}  // namespace cub::gpu
