#include "verify/compare/judge.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <atomic>

#include "core/base/parallel.hpp"
#include "verify/compare/tolerance.hpp"

namespace cub {
namespace {

using reference::Sample;

constexpr int kMostExamples = 100;

/// As near as two conversions to 8 bits need be.
bool isSameColour(Rgba a, Rgba b) {
  const glm::ivec3 apart = glm::abs(glm::ivec3(a) - glm::ivec3(b));
  return a.a == b.a && std::max({apart.r, apart.g, apart.b}) <= 1;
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
  return std::pair(unexplained, excused) > std::pair(other.unexplained, other.excused);
}

Comparison judge(const Level& level, const View& view, Image picture, const Grid<HitRecord>& hits,
                 int enough) {
  const reference::Renderer renderer(level, view);
  Comparison result{{}, std::move(picture), Image(view.size), Grid<Mark>(view.size)};
  std::atomic<int> unexplained = 0;
  parallelFor(view.size.y, [&](int y) {
    for (glm::ivec2 pixel(0, y); pixel.x < view.size.x; ++pixel.x) {
      const Sample gpu{hits[pixel], result.gpu[pixel]};
      const Sample expected = renderer.sample(centreOf(pixel));
      result.reference[pixel] = expected.colour;
      const bool sameHit = gpu.hit == expected.hit;
      const bool sameColour = isSameColour(gpu.colour, expected.colour);
      if (sameHit && sameColour) continue;
      // The hit and the colour come from two programs, which may round differently.
      const bool excused = unexplained < enough &&
                           (sameHit || allowsHit(renderer, pixel, gpu.hit)) &&
                           (sameColour || allowsColour(renderer, pixel, gpu.colour));
      result.marks[pixel] = excused ? Mark::Excused : Mark::Unexplained;
      if (!excused) ++unexplained;
    }
  });

  Verdict& verdict = result.verdict;
  verdict.excused = static_cast<int>(std::ranges::count(result.marks.values(), Mark::Excused));
  verdict.unexplained = unexplained;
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
