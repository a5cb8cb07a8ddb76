#include "compare/judge.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <atomic>
#include <queue>

#include "base/parallel.hpp"

namespace cub {
namespace {

using reference::Sample;

constexpr double kLeastNudge = 1.0 / 256;  // In pixels.
constexpr double kMostNudge = 1.0 / 4;
constexpr double kFloatRounding = 0x1p-21;  // Four units in the last place of a float near 1.
constexpr int kMostSquares = 256;
constexpr double kFinestSquare = 1.0 / 4096;
constexpr int kFarApart = 1 << 20;
constexpr int kMostExamples = 100;

int colourGap(Rgba a, Rgba b) {
  const glm::ivec3 apart = glm::abs(glm::ivec3(a) - glm::ivec3(b));
  return a.a == b.a ? std::max({apart.r, apart.g, apart.b}) : kFarApart;
}

int hitGap(const HitRecord& a, const HitRecord& b) {
  const glm::ivec2 apart = glm::abs(a.texel - b.texel);
  return a.cell == b.cell && a.face == b.face ? apart.x + apart.y : kFarApart;
}

/// A float holds a ray's direction, and a point within a cell, only so finely. Through a long lens
/// or close to a wall, that spans more than the least nudge.
double nudgeFor(const Camera& camera, double distance) {
  const double rounding = camera.focalLength * kFloatRounding * (1 + 1 / std::max(distance, 1e-9));
  return std::clamp(rounding, kLeastNudge, kMostNudge);
}

/// Whether `gapOf` falls to `enough` anywhere in a square. It looks more finely wherever the gap
/// changes, and first where it is least.
template <typename Gap>
bool closesWithin(const reference::Renderer& renderer, glm::dvec2 centre, double nudge, int enough,
                  Gap gapOf) {
  struct Square {
    int gap;
    double reach;
    glm::dvec2 middle;
    bool operator<(const Square& other) const {
      return std::pair(-gap, reach) < std::pair(-other.gap, other.reach);
    }
  };
  constexpr std::array<glm::dvec2, 4> kCorners{{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}}};
  std::priority_queue<Square> squares;
  squares.push({0, nudge, centre});
  for (int searched = 0; searched < kMostSquares && !squares.empty(); ++searched) {
    const Square square = squares.top();
    squares.pop();
    const Sample inside = renderer.sample(square.middle);
    const int insideGap = gapOf(inside);
    for (const glm::dvec2 corner : kCorners) {
      const Sample sample = renderer.sample(square.middle + corner * square.reach);
      const int gap = std::min(gapOf(sample), insideGap);
      if (gap <= enough) return true;
      if (square.reach < nudge * kFinestSquare) continue;
      // Within one texel, a gap that changes this slowly will not close.
      if (sample.hit == inside.hit && 4 * std::abs(gapOf(sample) - insideGap) < gap - enough)
        continue;
      squares.push({gap, square.reach / 2, square.middle + corner * square.reach / 2.0});
    }
  }
  return false;
}

bool isExplained(const reference::Renderer& renderer, const Sample& gpu, glm::dvec2 centre,
                 double nudge, int bound) {
  const auto inHit = [&](const Sample& near) { return hitGap(near.hit, gpu.hit); };
  const auto inColour = [&](const Sample& near) { return colourGap(near.colour, gpu.colour); };
  const auto inBoth = [&](const Sample& near) {
    return inHit(near) + (inColour(near) > bound ? 1 : 0);
  };
  // Most rounding is far less than the bound on it, and a small square is quicker to search.
  for (const double share : {1.0 / 1024, 1.0 / 32, 1.0}) {
    if (closesWithin(renderer, centre, nudge * share, 0, inBoth)) return true;
  }
  // The hit and the colour come from two programs, which may round to different sides of an edge.
  return closesWithin(renderer, centre, nudge, 0, inHit) &&
         closesWithin(renderer, centre, nudge, bound, inColour);
}

std::vector<Mismatch> examplesOf(const Comparison& comparison, const Grid<HitRecord>& hits,
                                 const reference::Renderer& renderer) {
  std::vector<Mismatch> examples;
  const int every = comparison.verdict.unexplained / kMostExamples + 1;
  int seen = 0;
  for (glm::ivec2 pixel(0); pixel.y < hits.height(); ++pixel.y) {
    for (pixel.x = 0; pixel.x < hits.width(); ++pixel.x) {
      if (comparison.marks[pixel] != Mark::Unexplained || seen++ % every != 0) continue;
      examples.push_back(
          {pixel, {hits[pixel], comparison.gpu[pixel]}, renderer.sample(centreOf(pixel))});
    }
  }
  return examples;
}

}  // namespace

bool Verdict::isWorseThan(const Verdict& other) const {
  const auto rank = [](const Verdict& verdict) {
    return std::pair(verdict.unexplained, 1.0 * verdict.excused / std::max(verdict.mostExcused, 1));
  };
  return rank(*this) > rank(other);
}

int colourBound(Look look) {
  // A filter's weights have 8 bits, worth up to 1 on each axis at full contrast. Its result is then
  // rounded, and so is the pixel.
  return look == Look::Classic ? 1 : 4;
}

Comparison judge(const Level& level, const View& view, Image picture, const Grid<HitRecord>& hits,
                 int enough) {
  const reference::Renderer renderer(level, view);
  const Camera camera(level, view);
  const int bound = colourBound(view.look);
  Comparison result{{}, std::move(picture), Image(view.size), Grid<Mark>(view.size)};
  std::atomic<int> unexplained = 0;
  parallelFor(view.size.y, [&](int y) {
    for (glm::ivec2 pixel(0, y); pixel.x < view.size.x; ++pixel.x) {
      const Sample gpu{hits[pixel], result.gpu[pixel]};
      const Sample expected = renderer.sample(centreOf(pixel));
      result.reference[pixel] = expected.colour;
      if (gpu.hit == expected.hit && colourGap(gpu.colour, expected.colour) <= bound) continue;
      const double nudge = nudgeFor(camera, expected.distance);
      const bool excused =
          unexplained < enough && isExplained(renderer, gpu, centreOf(pixel), nudge, bound);
      result.marks[pixel] = excused ? Mark::Excused : Mark::Unexplained;
      if (!excused) ++unexplained;
    }
  });

  Verdict& verdict = result.verdict;
  verdict.excused = static_cast<int>(std::ranges::count(result.marks.values(), Mark::Excused));
  verdict.unexplained = unexplained;
  // However small the frame, one row and one column may lie on an edge.
  verdict.mostExcused = std::max(static_cast<int>(kExcusedShare * view.size.x * view.size.y),
                                 view.size.x + view.size.y);
  if (verdict.unexplained > 0) verdict.examples = examplesOf(result, hits, renderer);
  return result;
}

Image differenceOf(const Comparison& comparison) {
  Image difference(comparison.reference.size());
  std::ranges::transform(comparison.reference.values(), comparison.marks.values(),
                         difference.values().begin(), [](Rgba colour, Mark mark) {
                           if (mark == Mark::Unexplained) return Rgba(255, 48, 64, 255);
                           if (mark == Mark::Excused) return Rgba(255, 196, 0, 255);
                           return Rgba(glm::ivec3((colour.r + colour.g + colour.b) / 9), 255);
                         });
  return difference;
}

}  // namespace cub
