#pragma once

#include <glm/common.hpp>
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
constexpr Needs kNeedsAll = 255;

constexpr int kTileGrain = 4;  ///< Drivers shade blocks of this many pixels a side together.

/// What some rays may meet. All but its needs are as tile.glsl has them.
struct Prospect {
  static constexpr float kNothing = 1e4;
  static constexpr float kEndless = 1e30F;
  static constexpr int kAnyPanel = 2 * kTileReadsLists - 1;

  Needs needs = kNeedsNothing;
  glm::vec4 starts{kNothing};
  glm::vec2 planes{-kNothing, kNothing};
  glm::vec2 panelRange{kNothing, 0};
  int panels = 0;

  /// It claims nothing but its needs.
  static Prospect unproved(Needs needs) {
    return {needs, glm::vec4(0), {0, 0}, {0, kEndless}, kAnyPanel};
  }

  /// Makes it true of the other's rays too.
  Prospect& operator|=(const Prospect& other) {
    const auto clash = [](float a, float b) {
      return a != b && std::abs(a) < kNothing && std::abs(b) < kNothing;
    };
    needs |= other.needs |
             (clash(planes.x, other.planes.x) || clash(planes.y, other.planes.y) ? kNeedsWalls : 0);
    starts = glm::min(starts, other.starts);
    planes = {std::max(planes.x, other.planes.x), std::min(planes.y, other.planes.y)};
    panelRange = {std::min(panelRange.x, other.panelRange.x),
                  std::max(panelRange.y, other.panelRange.y)};
    panels |= other.panels;
    return *this;
  }
  bool operator==(const Prospect&) const = default;
};

/// A rectangle of pixels, counted from the picture's bottom-left corner as OpenGL does.
struct Tile : Prospect {
  glm::ivec2 low;
  glm::ivec2 high;
};

/// What of an open cell is in view: a bit for each of its faces, and these.
constexpr int kSeesAir = 1 << kFaceCount;  ///< It lights billboards, and shafts.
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
