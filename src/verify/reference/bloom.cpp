#include "verify/reference/bloom.hpp"

#include <glm/exponential.hpp>

#include "verify/reference/dda.hpp"
#include "verify/reference/lattice.hpp"

namespace cub::reference {
namespace {

/// Past its edges, a grid goes on as it is at them.
template <typename Value>
Value nearestIn(const Grid<Value>& grid, glm::ivec2 at) {
  return grid[glm::clamp(at, {0, 0}, grid.size() - 1)];
}

template <typename ColourAt>
Glow glowFrom(const View& view, ColourAt colourAt) {
  Glow glow(view.blocks());
  forEachCell({0, 0}, glow.size() - 1, [&](glm::ivec2 block) { glow[block] = colourAt(block); });
  return glow;
}

/// The mean over a block of what is brighter than white. It takes back the hue that rolling off
/// lost.
glm::dvec3 excessIn(const Image& picture, glm::ivec2 block, int side) {
  glm::dvec3 sum(0);
  forEachCell(block * side, (block + 1) * side - 1, [&](glm::ivec2 at) {
    const Rgba pixel = nearestIn(picture, {at.x, picture.height() - 1 - at.y});
    sum += linearLight(pixel) / (6.0 - 5.0 * linearLight(pixel)) * (1 - pixel.a / 255.0);
  });
  return sum * (2.0 / (side * side));
}

/// A bright core with a long skirt.
glm::dvec3 spread(const Glow& glow, glm::ivec2 block, glm::ivec2 way) {
  glm::dvec4 sum(0);
  for (int i = -kBloomRadius; i <= kBloomRadius; ++i)
    sum += ((kBloomRadius + 1.0) * (kBloomRadius + 1) - i * i) / (5 + i * i) *
           glm::dvec4(nearestIn(glow, block + way * i), 1);
  return glm::dvec3(sum) / sum.w;
}

}  // namespace

Glow glowOf(const View& view, const Image& beforeBloom, const Glow& shafts, Lean lean) {
  const Glow excess = glowFrom(
      view, [&](glm::ivec2 block) { return excessIn(beforeBloom, block, view.blockSide()); });
  const Glow across =
      glowFrom(view, [&](glm::ivec2 block) { return spread(excess, block, {1, 0}); });
  return glowFrom(view, [&](glm::ivec2 block) {
    glm::dvec3 glow = spread(across, block, {0, 1});
    forEachCell({-1, -1}, {1, 1}, [&](glm::ivec2 way) {
      glow +=
          nearestIn(shafts, block + way) * ((2 - std::abs(way.x)) * (2 - std::abs(way.y)) / 16.0);
    });
    // It is stored three times, and filtered once more.
    return glm::max(inHalfFloats(lean, glow, 4), 0.0);
  });
}

glm::dvec3 underGlow(const View& view, const Image& beforeBloom, const Glow& glow, glm::ivec2 pixel,
                     Lean lean) {
  const glm::dvec2 place =
      centreOf({pixel.x, view.size.y - 1 - pixel.y}) / static_cast<double>(view.blockSide()) - 0.5;
  const auto over = blendOf<glm::dvec3>([&](glm::ivec3 block) { return glow[block]; }, {place, 0},
                                        {}, {glow.size() - 1, 0}, lean);
  // It nears white and never passes it.
  return glm::sqrt((linearLight(beforeBloom[pixel]) + over) / (1.0 + over));
}

}  // namespace cub::reference
