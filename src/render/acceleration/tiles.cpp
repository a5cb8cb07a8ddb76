#include "render/acceleration/tiles.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <bit>
#include <cmath>

#include "render/acceleration/wedge_sweep.hpp"

namespace cub {
namespace {

constexpr int kGrain = 4;              // Drivers shade blocks of this many pixels a side together.
constexpr double kCostOfACut = 1500;   // What one more tile costs, in steps of one pixel's walk.
constexpr int kSmallestWideTile = 64;  // Around straight up and down, where no wedge is narrow.
constexpr double kSteepestSlope = 2;
constexpr double kSafety = 1 - 1e-5;  // Covers the shader's rounding.

int roundedDown(int pixels) {
  return pixels / kGrain * kGrain;
}

int roundedUp(int pixels) {
  return roundedDown(pixels + kGrain - 1);
}

/// The rays of a tile, seen from above.
struct Fan {
  Wedge wedge;
  double slowest = 0;  ///< The least and greatest advance for one length of a ray's direction.
  double fastest = 0;
  int widestAxis = 0;  ///< The side of the tile along which the rays spread most.
};

/// A tile still to be planned, with what is known of the one that it was cut from.
struct Pending {
  Tile tile;
  Wedge parent;
  double parentClearance = 0;
  std::vector<glm::ivec2>
      newcomers;  ///< Cells that may be in the way, though the field has them empty.
};

class Planner {
 public:
  Planner(const Level& level, const DistanceField& field, const View& view)
      : camera_(level, view),
        sweep_(level, field, view.scene, view.pose.position),
        hasPanels_(level.hasPanels()),
        isFlat_(!level.isTerrain()) {
    Pending& whole = pending_.emplace_back(Pending{{{0, 0}, view.size}});
    for (const auto& [cell, change] : view.scene.changes()) {
      const bool empty = change.panels.empty() && level.palette[change.type].isEmpty();
      if (!empty && field.distanceAt(cell) > 0) whole.newcomers.push_back(cell);
    }
  }

  TilePlan plan() && {
    while (!pending_.empty()) {
      Pending next = std::move(pending_.back());
      pending_.pop_back();
      settle(std::move(next));
    }
    return std::move(plan_);
  }

 private:
  glm::dvec3 rayAt(int x, int y) const { return camera_.rayThrough({x, 2 * camera_.centre.y - y}); }

  /// Rays vary linearly across a tile, so those at its corners bound them all.
  std::optional<Fan> fanOf(const Tile& tile) const {
    const std::array<glm::dvec2, 4> rays{
        rayAt(tile.low.x, tile.low.y), rayAt(tile.high.x, tile.low.y),
        rayAt(tile.low.x, tile.high.y), rayAt(tile.high.x, tile.high.y)};
    const glm::dvec2 middle = rays[0] + rays[3];
    const int axis = std::abs(middle.x) > std::abs(middle.y) ? 0 : 1;
    const int sign = middle[axis] > 0 ? 1 : -1;
    std::array<double, 4> speeds{};
    std::array<double, 4> slopes{};
    for (size_t i = 0; i < rays.size(); ++i) {
      speeds[i] = rays[i][axis] * sign;
      if (std::abs(rays[i][1 - axis]) >= kSteepestSlope * speeds[i]) return std::nullopt;
      slopes[i] = rays[i][1 - axis] / speeds[i];
    }
    const auto [lowSlope, highSlope] = std::ranges::minmax(slopes);
    const auto [slowest, fastest] = std::ranges::minmax(speeds);
    const bool spreadsUpward = std::abs(slopes[2] - slopes[0]) > std::abs(slopes[1] - slopes[0]);
    return Fan{{axis, sign, lowSlope, highSlope}, slowest, fastest, spreadsUpward ? 1 : 0};
  }

  void settle(Pending next) {
    Tile& tile = next.tile;
    const std::optional<Fan> fan = fanOf(tile);
    if (!fan) {
      const glm::ivec2 size = tile.high - tile.low;
      const int axis = size.y > size.x && camera_.forward.z != 0 ? 1 : 0;
      if (size[axis] <= kSmallestWideTile || !cut(next, axis)) plan_.walked.push_back(tile);
      return;
    }
    const Wedge& wedge = fan->wedge;
    const bool sameWay = wedge.axis == next.parent.axis && wedge.sign == next.parent.sign;
    double clear = sweep_.clearance(wedge, sameWay ? next.parentClearance : 0);
    std::erase_if(next.newcomers, [&](glm::ivec2 cell) {
      const double touch = sweep_.distanceToContents(wedge, cell);
      clear = std::min(clear, touch);
      return touch == kNever;
    });
    tile.start = std::max(tile.start, clear * kSafety / fan->fastest);
    if (isFlat_ && !peelOpenRows(tile, wedge, clear * kSafety)) return;
    if (wastedSteps(tile, *fan, clear) < kCostOfACut ||
        !cut({tile, wedge, clear, next.newcomers}, fan->widestAxis)) {
      file(tile, wedge);
    }
  }

  /// Gives a tile that will be cut no further to the simplest shaders that can draw it.
  void file(const Tile& tile, const Wedge& wedge) {
    const glm::ivec2 size = tile.high - tile.low;
    const double far =
        isFlat_ && size.x * size.y > kCostOfACut ? sweep_.farthestBlock(wedge) : kNever;
    if (far == kNever) return plan_.walked.push_back(tile);
    std::vector<Tile>& rest = hasPanels_ ? plan_.blocksOnly : plan_.walked;
    const int low = roundedUp(tile.low.y + rowsToPlane(tile, wedge, far, false).second);
    const int high = roundedDown(tile.high.y - rowsToPlane(tile, wedge, far, true).second);
    if ((high - low) * size.x < kCostOfACut) return rest.push_back(tile);
    plan_.wallsOnly.push_back({{tile.low.x, low}, {tile.high.x, high}, tile.start});
    if (low > tile.low.y) rest.push_back({tile.low, {tile.high.x, low}, tile.start});
    if (high < tile.high.y) rest.push_back({{tile.low.x, high}, tile.high, tile.start});
  }

  /// How many rows, from the tile's bottom for the floor or its top for the ceiling, reach that
  /// plane within a distance: first with all their rays, then with any.
  std::pair<int, int> rowsToPlane(const Tile& tile, const Wedge& wedge, double distance,
                                  bool ceiling) const {
    const int rows = tile.high.y - tile.low.y;
    const double height = ceiling ? 1 - camera_.eye.z : camera_.eye.z;
    const auto spare = [&](int x, bool top) {
      const glm::dvec3 ray = rayAt(x, top ? tile.high.y : tile.low.y);
      return distance * (ceiling ? ray.z : -ray.z) - height * ray[wedge.axis] * wedge.sign;
    };
    double all = 1;
    double any = 0;
    for (const int x : {tile.low.x, tile.high.x}) {
      const double outer = spare(x, ceiling);
      const double inner = spare(x, !ceiling);
      const double share = outer <= 0 ? 0 : outer / (outer - std::min(inner, 0.0));
      all = std::min(all, share);
      any = std::max(any, inner > 0 ? 1 : share);
    }
    return {static_cast<int>(all * rows), static_cast<int>(std::ceil(any * rows))};
  }

  /// Returns false if nothing is left of the tile.
  bool peelOpenRows(Tile& tile, const Wedge& wedge, double clear) {
    const int floorEnd = tile.low.y + rowsToPlane(tile, wedge, clear, false).first;
    const int ceilingStart = tile.high.y - rowsToPlane(tile, wedge, clear, true).first;
    if (floorEnd >= ceilingStart) {
      plan_.open.push_back(tile);
      return false;
    }
    if (const int y = roundedDown(floorEnd); y > tile.low.y) {
      plan_.open.push_back({tile.low, {tile.high.x, y}});
      tile.low.y = y;
    }
    if (const int y = roundedUp(ceilingStart); y < tile.high.y) {
      plan_.open.push_back({{tile.low.x, y}, tile.high});
      tile.high.y = y;
    }
    return true;
  }

  /// An estimate of the steps that a perfect start would save. It decides only where to cut.
  double wastedSteps(const Tile& tile, const Fan& fan, double clear) const {
    const Wedge& wedge = fan.wedge;
    double far = 0;
    for (const double slope :
         {wedge.lowSlope, (wedge.lowSlope + wedge.highSlope) / 2, wedge.highSlope}) {
      far = std::max(far, sweep_.clearance({wedge.axis, wedge.sign, slope, slope}, clear));
    }
    // Only rays near the horizon go far before they meet the floor, whence the logarithm.
    const double near = std::max(clear, 1.0);
    const double steps = near * std::log(std::max(far * fan.fastest / fan.slowest, near) / near);
    const glm::dvec2 size = tile.high - tile.low;
    return steps * size.x * size.y;
  }

  /// Cuts on the roundest line inside the tile, which is where drivers cut their own work.
  bool cut(const Pending& whole, int axis) {
    const unsigned first = whole.tile.low[axis];
    const unsigned last = whole.tile.high[axis] - 1;
    const unsigned roundness = std::bit_floor(first ^ last);
    if (roundness < kGrain) return false;
    Pending before = whole;
    Pending after = whole;
    before.tile.high[axis] = after.tile.low[axis] = static_cast<int>(last / roundness * roundness);
    pending_.push_back(std::move(after));
    pending_.push_back(std::move(before));
    return true;
  }

  Camera camera_;
  WedgeSweep sweep_;
  bool hasPanels_;
  bool isFlat_;  ///< On terrain a tile is only ever told where to start.
  std::vector<Pending> pending_;
  TilePlan plan_;
};

}  // namespace

TilePlan planTiles(const Level& level, const DistanceField& field, const View& view) {
  return Planner(level, field, view).plan();
}

}  // namespace cub
