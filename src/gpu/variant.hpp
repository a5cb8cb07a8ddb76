#pragma once

#include "level/level.hpp"
#include "shader/source.hpp"
#include "view/view.hpp"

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
  HitRecords
};

/// The switches that depend on what the level uses.
Defines definesOf(const Level& level);

Defines variantOf(Defines levelDefines, Look look, Output output, bool openTile);

}  // namespace cub::gpu
