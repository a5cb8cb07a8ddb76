#pragma once

#include "render/acceleration/bands.hpp"
#include "render/acceleration/room_log.hpp"
#include "render/acceleration/wedge_sweep.hpp"

namespace cub {

/// For each band of an upright strip of the picture, in depths.
using Prospects = std::array<Prospect, kMostBands>;

/// The rays between two, seen from above. Each is the way that a ray goes for one unit of depth,
/// and `high` is the more clockwise.
struct Sector {
  glm::dvec2 low;
  glm::dvec2 high;
};

/// Follows whole beams of rays from the eye, cell by cell, over and under ledges, off mirrors and
/// polished floors and through portals. It may claim that rays meet what they miss, but never the
/// reverse.
class BeamSweep {
 public:
  BeamSweep(const Level& level, const DistanceField& field, const View& view);

  /// Adds to `prospects` what some bands meet within a sector. Depth is measured along `ahead`.
  void sweep(Sector sector, glm::dvec2 ahead, Bands bands, const BandFinder& finder,
             Prospects& prospects);

  std::vector<SeenRoom> rooms() && { return std::move(log_).rooms(); }

 private:
  /// Its sector is in a frame of its own, in which x and y grow along it and no mirror or portal
  /// turns it.
  struct Beam {
    glm::ivec2 cell;
    glm::ivec2 sides;  ///< By which it leaves a cell along its own x and y.
    glm::ivec2 steps;  ///< Taken along each.
    Sector sector;
    Bands bands;
    double entered = 0;  ///< The least depth at which a ray comes into the cell.
    double eyeHeight = 0;
    bool isUpturned = false;  ///< By a polished floor.
    int turns = 0;
    double swell = 0;    ///< The most that ripples change its slopes, as a share of them.
    double toWater = 0;  ///< The height of the floor that upturned it, above its eye.
  };

  /// The bands that may end on the floor or the ceiling of a beam's cell.
  struct Landings {
    Bands floor = 0;
    Bands ceiling = 0;
  };

  /// A panel that no ray passes, between the ways to its ends.
  struct Screen {
    Sector ends;
    double far;
  };

  static void join(std::vector<Beam>& beams, size_t first, const Beam& beam);
  Parting partingOf(const Beam& beam, double height, Depths depths) const;
  void noteWall(const Beam& beam, Bands bands, Needs needs, double depth, int side);

  void cross(const Beam& beam, size_t nextInTurn);
  std::optional<Screen> meetPanel(const Beam& beam, const CellType& here, const Panel& panel,
                                  bool isFirst);
  Bands stayAloft(const Beam& beam, const CellType& here, Depths depths, Landings& landings) const;
  void leave(Beam beam, const CellType& here, int axis, Landings& landings);
  void land(const Beam& beam, const CellType& here, Landings landings, size_t nextInTurn);
  void noteLandings(const CellType& here, Landings landings, Needs ofFloor, Needs ofCeiling);
  void giveUp(Beam beam, const CellType& here);
  double clearDepth(const Beam& beam);

  const Level& level_;
  const DistanceField& field_;
  Pose eye_;
  double seconds_;
  bool reflects_;
  bool ripples_;
  bool seesAir_;
  /// Whether open ground may be skipped: it needs no light, and nothing has moved into it nearby.
  bool trustsField_;
  RoomLog log_;
  WedgeSweep wedges_;
  std::vector<glm::ivec2> newcomers_;  ///< Far cells that are not as empty as the field has them.

  // Of the sweep in hand, in the beams' own frame.
  glm::dvec2 toCorner_{0};  ///< From the eye, to the far corner of its cell.
  glm::dvec2 ahead_{0};
  const BandFinder* finder_ = nullptr;
  Prospects* prospects_ = nullptr;
  std::vector<Beam> beams_;  ///< Those that have taken as many steps as each other.
  std::vector<Beam> nextBeams_;
};

}  // namespace cub
