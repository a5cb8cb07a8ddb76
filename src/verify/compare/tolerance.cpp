#include "verify/compare/tolerance.hpp"

#include <glm/common.hpp>

namespace cub {
namespace {

using reference::Lean;
using reference::Ties;

/// Of the few dozen operations that light and tone a colour, each off by a few units in the last
/// place.
constexpr double kShadingError = 256 * reference::kUlp;

struct ColourRange {
  glm::dvec3 dark{1};
  glm::dvec3 bright{0};

  /// A driver may store either of the two bytes that a colour lies between.
  bool holds(Rgba colour) const {
    const glm::dvec3 bytes = colour;
    return bytes == glm::clamp(bytes, glm::floor((dark - kShadingError) * 255.0),
                               glm::ceil((bright + kShadingError) * 255.0));
  }
};

ColourRange rangeOf(const reference::Renderer& renderer, glm::dvec2 point, Ties& ties) {
  const glm::dvec3 dark = renderer.look(point, ties, Lean::Dark).colour;
  ties.rewind();
  return {dark, renderer.look(point, ties, Lean::Bright).colour};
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
  if (colour.a != 255) return false;  // It was never written.
  const auto offsets = renderer.rayOffsets();
  if (offsets.size() == 1) {
    return Ties::anyCombination(
        [&](Ties& ties) { return rangeOf(renderer, centreOf(pixel), ties).holds(colour); });
  }
  ColourRange mean{glm::dvec3(0), glm::dvec3(0)};
  for (const glm::dvec2 offset : offsets) {
    ColourRange widest;
    Ties::anyCombination([&](Ties& ties) {
      const ColourRange range = rangeOf(renderer, centreOf(pixel) + offset, ties);
      widest = {glm::min(widest.dark, range.dark), glm::max(widest.bright, range.bright)};
      return false;
    });
    mean.dark += widest.dark / static_cast<double>(offsets.size());
    mean.bright += widest.bright / static_cast<double>(offsets.size());
  }
  return mean.holds(colour);
}

}  // namespace cub
