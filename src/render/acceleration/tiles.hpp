#pragma once

#include <glm/vec4.hpp>

#include "render/acceleration/distance_field.hpp"
#include "render/view/view.hpp"

namespace cub {

/// What the rays of a tile may meet, and so what its shader must be able to do.
using Needs = int;
constexpr Needs kNeedsNothing = 0;  ///< From above, off the map.
constexpr Needs kNeedsWalls = 1;    ///< Or floors, or ceilings, at several heights.
constexpr Needs kNeedsPlanes = 2;   ///< Floors and ceilings.
constexpr Needs kNeedsPanels = 4;
constexpr Needs kNeedsPassages = 8;  ///< Mirrors and portals.
constexpr Needs kNeedsPolish = 16;
constexpr Needs kNeedsSky = 32;
constexpr Needs kNeedsFarLight = 64;  ///< Beyond the reach of luxels.
constexpr Needs kNeedsGlow = 128;     ///< Of a wall or a floor.
/// Panels after the first of their cell. The shader is told this one, and has no variant for it.
constexpr Needs kNeedsLaterPanels = 256;
constexpr Needs kNeedsAll = 511;

constexpr int kTileGrain = 4;  ///< Drivers shade blocks of this many pixels a side together.

/// A rectangle of pixels, counted from the picture's bottom-left corner as OpenGL does.
struct Tile {
  glm::ivec2 low;
  glm::ivec2 high;
  Needs needs = kNeedsAll;
  glm::vec4 starts{0};  ///< As tile.glsl has them.
  glm::vec2 planes{0};  ///< The highest floor and the lowest ceiling that a ray may meet.
};

/// What of an open cell is in view: a bit for each of its faces, and these.
constexpr int kSeesBillboards = 1 << kFaceCount;
constexpr int kSeesFlatPanels = 2 << kFaceCount;

struct SeenRoom {
  glm::ivec2 cell;
  int parts;
};

struct TilePlan {
  std::vector<Tile> tiles;  ///< They cover the picture exactly once.
  /// Where there is light, all that a ray may hit within the reach of luxels. A room may be listed
  /// twice.
  std::vector<SeenRoom> rooms;
};

/// Each shader costs time to compile, so the tiles of a level choose among these few. The simplest
/// are first, and the last can draw anything in it.
std::vector<Needs> variantsFor(const Level& level, Look look, bool fromAbove);

/// Cuts the picture so that most pixels start their walk one step from what they hit, with a shader
/// that does no more than they need.
TilePlan planTiles(const Level& level, const DistanceField& field, const View& view);

}  // namespace cub
