#include "verify/compare/tolerance.hpp"

#include <glm/common.hpp>

namespace cub {
namespace {

using reference::glowOf;
using reference::Lean;
using reference::Ties;
using reference::underGlow;

/// Of the few dozen operations that light and tone a colour, each off by a few units in the last
/// place.
constexpr double kShadingError = 256 * reference::kUlp;

struct ColourRange {
  glm::dvec4 low{1};
  glm::dvec4 high{0};

  /// A driver may store either of the two bytes that a colour lies between.
  bool holds(Rgba colour) const {
    const glm::dvec4 bytes = colour;
    return bytes == glm::clamp(bytes, glm::floor((low - kShadingError) * 255.0),
                               glm::ceil((high + kShadingError) * 255.0));
  }
};

ColourRange rangeOf(const reference::Renderer& renderer, glm::dvec2 point, Ties& ties) {
  const reference::Seen dark = renderer.look(point, ties, Lean::Dark);
  ties.rewind();
  const reference::Seen bright = renderer.look(point, ties, Lean::Bright);
  return {{dark.colour, bright.alpha}, {bright.colour, dark.alpha}};
}

}  // namespace

bool allowsHit(const reference::Renderer& renderer, glm::ivec2 pixel, const HitRecord& hit) {
  return Ties::anyCombination([&](Ties& ties) {
    const reference::Hit seen = renderer.look(centreOf(pixel), ties, Lean::None).last;
    return seen.cell == hit.cell && seen.face == hit.face &&
           hit.texel == glm::clamp(hit.texel, renderer.recordOf(seen, -seen.uvError).texel,
                                   renderer.recordOf(seen, seen.uvError).texel);
  });
}

bool allowsColour(const reference::Renderer& renderer, glm::ivec2 pixel, Rgba colour) {
  const auto offsets = renderer.rayOffsets();
  if (offsets.size() == 1) {
    return Ties::anyCombination(
        [&](Ties& ties) { return rangeOf(renderer, centreOf(pixel), ties).holds(colour); });
  }
  ColourRange mean{glm::dvec4(0), glm::dvec4(0)};
  for (const glm::dvec2 offset : offsets) {
    ColourRange widest;
    Ties::anyCombination([&](Ties& ties) {
      const ColourRange range = rangeOf(renderer, centreOf(pixel) + offset, ties);
      widest = {glm::min(widest.low, range.low), glm::max(widest.high, range.high)};
      return false;
    });
    mean.low += widest.low / static_cast<double>(offsets.size());
    mean.high += widest.high / static_cast<double>(offsets.size());
  }
  return mean.holds(colour);
}

BloomTolerance::BloomTolerance(const reference::Renderer& renderer, const View& view,
                               const Image& beforeBloom)
    : view_(view),
      beforeBloom_(beforeBloom),
      dark_(glowOf(view, beforeBloom, renderer.shafts(Lean::Dark), Lean::Dark)),
      bright_(glowOf(view, beforeBloom, renderer.shafts(Lean::Bright), Lean::Bright)) {}

bool BloomTolerance::allows(glm::ivec2 pixel, Rgba colour) const {
  return colour.a == 255 &&
         ColourRange{{underGlow(view_, beforeBloom_, dark_, pixel, Lean::Dark), 1},
                     {underGlow(view_, beforeBloom_, bright_, pixel, Lean::Bright), 1}}
             .holds(colour);
}

}  // namespace cub
