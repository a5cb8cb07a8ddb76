#include "render/acceleration/eye_tiles.hpp"

#include <glm/common.hpp>

#include <bit>
#include <utility>

#include "render/acceleration/beam_sweep.hpp"
#include "world/level/trigonometry.hpp"

namespace cub {
namespace {

constexpr int kStrips = 40;
constexpr int kFewestBandsInASweep = 3;
constexpr double kLeastAdvance = 1e-6;  // Of a ray that goes straight up or down.

// Costs are in fills of one pixel. They decide only where to cut.
constexpr float kCostOfAStep = 0.8F;
constexpr float kCostOfATile = 400;
constexpr float kCostOfLight = 4;
constexpr float kNoLoss = 0.1F;  // For each pixel.

int inGrains(int pixels, int parts) {
  return (pixels + parts * kTileGrain - 1) / (parts * kTileGrain) * kTileGrain;
}

class EyePlanner {
 public:
  EyePlanner(const Level& level, const DistanceField& field, const View& view,
             const VariantChoice& choice)
      : camera_(level, view),
        size_(view.size),
        bandHeight_(inGrains(size_.y, kMostBands)),
        bands_((size_.y + bandHeight_ - 1) / bandHeight_),
        tilt_(unitCircle(view.pose.pitch)),
        ahead_(forwardOf(view.pose.heading) / level.cellSize),
        right_(rightOf(view.pose.heading) / level.cellSize),
        sweep_(level, field, view) {
    const float shading = view.look == Look::Full && level.lighting ? kCostOfLight : 0;
    for (Needs needs = 0; needs <= kNeedsAll; ++needs)
      costs_[needs] = costOf(choice[needs]) + (choice[needs] == kNeedsSky ? shading / 2 : shading);
  }

  TilePlan plan() && {
    const int width = inGrains(size_.x, kStrips);
    std::vector<Tile> done;
    std::vector<Tile> growing;
    for (int left = 0; left < size_.x; left += width) {
      std::vector<Tile> strip = tilesOfStrip(left, std::min(left + width, size_.x));
      joinUpward(strip, false);
      joinUpward(strip, true);
      for (const Tile& before : growing) {
        const auto beside =
            std::ranges::find(strip, before.low.y, [](const Tile& tile) { return tile.low.y; });
        if (beside == strip.end() || beside->high.y != before.high.y ||
            !joinIfWorth(*beside, before, before.high.y - before.low.y))
          done.push_back(before);
      }
      growing = std::move(strip);
    }
    done.append_range(growing);
    return {std::move(done), std::move(sweep_).rooms()};
  }

 private:
  double upOf(double y) const { return (y - camera_.centre.y) / camera_.focalLength; }
  /// The depth that the rays of a row gain with each length of their direction.
  double advanceOf(int band) const { return tilt_.x - upOf(band * bandHeight_) * tilt_.y; }

  /// One tile for each band.
  std::vector<Tile> tilesOfStrip(int left, int right) {
    // Rounding may take a ray a little outside its strip.
    const glm::dvec2 across = (glm::dvec2(left, right) - camera_.centre.x) / camera_.focalLength +
                              glm::dvec2(-1e-5, 1e-5);
    Prospects prospects;
    for (const double way : {1.0, -1.0}) {
      const BandFinder finder(way * tilt_.x, tilt_.y, way * camera_.focalLength / bandHeight_,
                              camera_.centre.y / bandHeight_);
      sweepBands(across, way, finder, prospects);
    }
    std::vector<Tile> tiles;
    tiles.reserve(bands_);
    for (int band = 0; band < bands_; ++band) {
      Tile tile{prospects[band],
                {left, band * bandHeight_},
                {right, std::min((band + 1) * bandHeight_, size_.y)}};
      // From depths to lengths of a ray's direction.
      const auto [low, high] = std::minmax({advanceOf(band), advanceOf(band + 1)});
      const auto least = static_cast<float>((1 - 1e-5) / std::max(-low, high));
      const auto most = static_cast<float>(1.001 / std::max({low, -high, kLeastAdvance}));
      tile.starts *= least;
      tile.panelRange *= glm::vec2(least, most);
      tiles.push_back(tile);
    }
    return tiles;
  }

  /// Sweeps the rays that go forward, or backward. Under a pitch, upright lines lean in the
  /// picture, so a tall strip is swept in parts to keep each sector narrow.
  void sweepBands(glm::dvec2 across, double way, const BandFinder& finder, Prospects& prospects) {
    for (int first = 0, end = bands_; first < bands_;) {
      const auto [least, most] = std::minmax({way * advanceOf(first), way * advanceOf(end)});
      const glm::dvec2 wide = across / std::max(least, kLeastAdvance);
      const glm::dvec2 narrow = across / std::max(most, kLeastAdvance);
      const double low = std::min(wide.x, narrow.x);
      const double high = std::max(wide.y, narrow.y);
      if (most > 0 && high - low > 2 * (narrow.y - narrow.x) &&
          end - first >= 2 * kFewestBandsInASweep) {
        end = (first + end) / 2;
        continue;
      }
      Sector sector{way * ahead_ + right_ * low, way * ahead_ + right_ * high};
      if (way < 0) std::swap(sector.low, sector.high);
      if (most > 0)
        sweep_.sweep(sector, way * ahead_, bandsBelow(end) & ~bandsBelow(first), finder, prospects);
      first = std::exchange(end, bands_);
    }
  }

  /// What the pixels of `part` lose by being drawn as `whole`.
  float lossOf(const Tile& part, const Tile& whole) const {
    const auto rise =
        static_cast<float>(tilt_.y + upOf((part.low.y + part.high.y) / 2.0) * tilt_.x);
    const auto startOf = [&](const Tile& tile) {
      const float plane =
          (rise < 0 ? tile.planes.x : tile.planes.y) - static_cast<float>(camera_.eye.z);
      return std::clamp(std::abs(plane) / std::max(std::abs(rise), 1e-6F), 0.0F, tile.starts.x);
    };
    float steps = std::max(startOf(part) - startOf(whole), 0.0F);
    if ((part.needs & (kNeedsPassages | kNeedsPolish)) != 0) {
      // Only some rays turn, and a floor or a ceiling may stop those sooner.
      const glm::vec4 later = glm::min(part.starts - whole.starts, 4.0F);
      steps += 0.5F * later.y + 0.25F * later.z;
    }
    if (part.panels != 0) {
      // The search for panels grows at both ends, and may try more of them.
      const glm::vec2 added = glm::min(glm::abs(part.panelRange - whole.panelRange), 4.0F);
      steps += added.x + added.y +
               3.0F * static_cast<float>(std::popcount<unsigned>(part.panels ^ whole.panels));
    }
    return areaOf(part) * (costs_[whole.needs] - costs_[part.needs] + kCostOfAStep * steps);
  }

  static float areaOf(const Tile& tile) {
    return static_cast<float>((tile.high.x - tile.low.x) * (tile.high.y - tile.low.y));
  }

  bool joinIfWorth(Tile& tile, const Tile& other, int seam) const {
    Tile whole{tile, glm::min(tile.low, other.low), glm::max(tile.high, other.high)};
    whole |= other;
    // The blocks of pixels on a tile's diagonal are shaded twice.
    const float saving =
        seam == 0 ? 0 : kCostOfATile + 3 * static_cast<float>(seam) * costs_[whole.needs];
    if (static_cast<const Prospect&>(tile) != other &&
        lossOf(tile, whole) + lossOf(other, whole) >
            saving + kNoLoss * std::min(areaOf(tile), areaOf(other)))
      return false;
    tile = whole;
    return true;
  }

  void joinUpward(std::vector<Tile>& strip, bool countsSeams) const {
    size_t last = 0;
    for (const Tile& next : std::span(strip).subspan(1)) {
      if (!joinIfWorth(strip[last], next, countsSeams ? next.high.x - next.low.x : 0))
        strip[++last] = next;
    }
    strip.resize(last + 1);
  }

  std::array<float, kNeedsAll + 1> costs_{};
  Camera camera_;
  glm::ivec2 size_;
  int bandHeight_;
  int bands_;
  glm::dvec2 tilt_;
  glm::dvec2 ahead_;
  glm::dvec2 right_;
  BeamSweep sweep_;
};

}  // namespace

float costOf(Needs variant) {
  constexpr std::array kCosts{1.3F, 0.4F, 4.5F, 1.2F, 0.8F, 0.6F, 6.0F, 0.3F};  // By bit.
  float cost = 0.5F;
  for (size_t bit = 0; bit < kCosts.size(); ++bit)
    cost += (variant >> bit & 1) != 0 ? kCosts[bit] : 0;
  return cost;
}

TilePlan planEyeTiles(const Level& level, const DistanceField& field, const View& view,
                      const VariantChoice& choice) {
  return EyePlanner(level, field, view, choice).plan();
}

}  // namespace cub
