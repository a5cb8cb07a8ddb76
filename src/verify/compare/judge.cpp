#include "verify/compare/judge.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <atomic>

#include "core/base/parallel.hpp"
#include "verify/compare/tolerance.hpp"
#include "world/level/cell_walk.hpp"

namespace cub {
namespace {

using reference::Sample;

constexpr int kMostExamples = 100;

/// As near as two conversions to 8 bits need be.
bool isSameColour(Rgba a, Rgba b) {
  const glm::ivec4 apart = glm::abs(glm::ivec4(a) - glm::ivec4(b));
  return std::max({apart.r, apart.g, apart.b, apart.a}) <= 1;
}

/// `expectedAt` gives what the reference has where `gpu` is wrong.
template <typename ExpectedAt>
std::vector<Mismatch> examplesOf(const Grid<Mark>& marks, const Grid<HitRecord>& hits,
                                 const Image& gpu, ExpectedAt expectedAt) {
  std::vector<Mismatch> examples;
  const auto every = std::ranges::count(marks.values(), Mark::Unexplained) / kMostExamples + 1;
  int seen = 0;
  forEachCell({0, 0}, marks.size() - 1, [&](glm::ivec2 pixel) {
    if (marks[pixel] == Mark::Unexplained && seen++ % every == 0)
      examples.push_back({pixel, {hits[pixel], gpu[pixel]}, expectedAt(pixel)});
  });
  return examples;
}

void judgeBloom(const reference::Renderer& renderer, const View& view, const Drawing& drawing,
                Comparison& result) {
  const reference::Glow shafts = renderer.shafts(reference::Lean::None);
  result.reference = renderer.withBloom(std::move(result.reference), shafts);
  const Image expected = renderer.withBloom(drawing.beforeBloom, shafts);
  std::optional<BloomTolerance> tolerance;
  forEachCell({0, 0}, view.size - 1, [&](glm::ivec2 pixel) {
    if (drawing.picture[pixel].a == 255 && isSameColour(drawing.picture[pixel], expected[pixel]))
      return;
    if (!tolerance) tolerance.emplace(renderer, view, drawing.beforeBloom);
    result.marks[pixel] = std::max(
        result.marks[pixel],
        tolerance->allows(pixel, drawing.picture[pixel]) ? Mark::Excused : Mark::Unexplained);
  });
  if (!result.verdict.examples.empty()) return;
  result.verdict.examples =
      examplesOf(result.marks, drawing.hits, drawing.picture,
                 [&](glm::ivec2 pixel) { return Sample{drawing.hits[pixel], expected[pixel]}; });
}

}  // namespace

bool Verdict::isWorseThan(const Verdict& other) const {
  return std::pair(unexplained, excused) > std::pair(other.unexplained, other.excused);
}

Comparison judge(const Level& level, const View& view, const Drawing& drawing, int enough) {
  const reference::Renderer renderer(level, view);
  Comparison result{{}, drawing.picture, Image(view.size), Grid<Mark>(view.size)};
  // Only bloom has a use for alpha, and never for 0, which marks a pixel that was not written.
  const std::uint8_t leastAlpha = view.hasBloom(level) ? 1 : 255;
  std::atomic<int> unexplained = 0;
  parallelFor(view.size.y, [&](int y) {
    for (glm::ivec2 pixel(0, y); pixel.x < view.size.x; ++pixel.x) {
      const Sample gpu{drawing.hits[pixel], drawing.beforeBloom[pixel]};
      const Sample expected = renderer.sample(centreOf(pixel));
      result.reference[pixel] = expected.colour;
      const bool sameHit = gpu.hit == expected.hit;
      const bool isWritten = gpu.colour.a >= leastAlpha;
      const bool sameColour = isWritten && isSameColour(gpu.colour, expected.colour);
      if (sameHit && sameColour) continue;
      // The hit and the colour come from two programs, which may round differently.
      const bool excused = isWritten && unexplained < enough &&
                           (sameHit || allowsHit(renderer, pixel, gpu.hit)) &&
                           (sameColour || allowsColour(renderer, pixel, gpu.colour));
      result.marks[pixel] = excused ? Mark::Excused : Mark::Unexplained;
      if (!excused) ++unexplained;
    }
  });

  Verdict& verdict = result.verdict;
  verdict.examples = examplesOf(result.marks, drawing.hits, drawing.beforeBloom,
                                [&](glm::ivec2 pixel) { return renderer.sample(centreOf(pixel)); });
  if (view.hasBloom(level)) judgeBloom(renderer, view, drawing, result);
  verdict.excused = static_cast<int>(std::ranges::count(result.marks.values(), Mark::Excused));
  verdict.unexplained =
      static_cast<int>(std::ranges::count(result.marks.values(), Mark::Unexplained));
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
