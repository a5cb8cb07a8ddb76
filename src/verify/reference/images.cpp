#include "verify/reference/images.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>

#include "world/level/cell_walk.hpp"

namespace cub::reference {
namespace {

/// In texels: a filter's weights have 8 bits, and a float holds a place in the largest layer about
/// as finely.
constexpr double kFilterPlaceError = 2.0 / 256;
/// It blends on one axis and then the other, and may cut each result to 8 bits.
constexpr double kFilterResultError = 2.0 / 255;
/// A ray that skims a surface may land on more texels than this. They are taken to be of any kind.
constexpr int kMostTexelsInDoubt = 4096;

/// The image repeats.
glm::dvec4 texelAt(const Image& image, glm::ivec2 at) {
  if (!image.contains(at)) at = (at % image.size() + image.size()) % image.size();
  return glm::dvec4(image[at]) / 255.0;
}

/// Blends the four texels around a point.
glm::dvec4 colourAt(const Image& image, glm::dvec2 point) {
  const glm::ivec2 first = cellOf(point - 0.5);
  const glm::dvec2 share = point - centreOf(first);
  const auto texel = [&](int dx, int dy) { return texelAt(image, first + glm::ivec2(dx, dy)); };
  return glm::mix(glm::mix(texel(0, 0), texel(1, 0), share.x),
                  glm::mix(texel(0, 1), texel(1, 1), share.x), share.y);
}

/// The furthest colour that a lookup between two points can give. Where the texels there are alike
/// it is theirs exactly, so the allowance grows with the local contrast.
glm::dvec4 furthestColour(const Image& image, glm::dvec2 low, glm::dvec2 high, Look look,
                          Lean lean) {
  const bool isFiltered = look == Look::Full;
  if (isFiltered) {
    low -= kFilterPlaceError;
    high += kFilterPlaceError;
  }
  const glm::ivec2 first = cellOf(low - 0.5);
  const glm::ivec2 last = glm::ceil(high - 0.5);
  if ((last.x - first.x + 1) * (last.y - first.y + 1) > kMostTexelsInDoubt)
    return glm::dvec4(lean == Lean::Bright ? 1 : 0);
  glm::dvec4 blend = colourAt(image, low);
  glm::dvec4 texel = blend;
  // A blend is at its furthest on the middle of a texel, or as near as it can get to one.
  forEachCell(first, last, [&](glm::ivec2 at) {
    blend = furthest(lean, blend, colourAt(image, glm::clamp(centreOf(at), low, high)));
    texel = furthest(lean, texel, texelAt(image, at));
  });
  const double cut = isFiltered ? kFilterResultError : 0;
  return glm::clamp(texel, blend - cut, blend + cut);
}

}  // namespace

glm::ivec2 texelOf(glm::dvec2 uv, glm::ivec2 size) {
  return glm::min(glm::ivec2(glm::clamp(uv, 0.0, 1.0) * glm::dvec2(size)), size - 1);
}

bool isOpaqueTexel(const Image& image, const Hit& hit, Ties& ties) {
  const auto isOpaque = [&](glm::ivec2 texel) { return !isClear(image[texel]); };
  const bool exact = isOpaque(texelOf(hit.uv, image.size()));
  if (ties.isExact()) return exact;
  const glm::ivec2 first = texelOf(hit.uv - hit.uvError, image.size());
  const glm::ivec2 last = texelOf(hit.uv + hit.uvError, image.size());
  bool isMixed = (last.x - first.x + 1) * (last.y - first.y + 1) > kMostTexelsInDoubt;
  if (!isMixed)
    forEachCell(first, last, [&](glm::ivec2 at) { isMixed = isMixed || isOpaque(at) != exact; });
  return ties.decide(exact, isMixed);
}

glm::dvec3 nearestColour(const Image& image, const Hit& hit, Lean lean) {
  if (lean == Lean::None) return glm::dvec3(image[texelOf(hit.uv, image.size())]) / 255.0;
  return furthestColour(image, centreOf(texelOf(hit.uv - hit.uvError, image.size())),
                        centreOf(texelOf(hit.uv + hit.uvError, image.size())), Look::Classic, lean);
}

glm::dvec4 filteredColour(const Level& level, int image, const Lookup& lookup, Lean lean) {
  const Image& whole = level.images[image];
  if (whole.values().size() == 1) return texelAt(whole, {0, 0});
  const glm::dvec2 span = lookup.span;
  const double widest =
      std::clamp<double>(std::max(span.x, span.y), 1, std::max(whole.width(), whole.height()));
  const int first = std::ilogb(widest);
  const double blend = std::clamp(3 * (widest / (1 << first) - 1) - 0.75, 0.0, 1.0);

  const auto mipmapColour = [&](int number, glm::dvec2 uv) {
    const Image& mipmap = number == 0 ? whole : level.mipmaps.of(level.images, image)[number - 1];
    const auto pointOf = [&](glm::dvec2 at) {
      const glm::dvec2 point = glm::clamp(at, -1.0, 2.0) * glm::dvec2(mipmap.size());
      if (number > 0) return point;
      const glm::dvec2 edge = glm::floor(point + 0.5);
      return edge + glm::clamp((point - edge) / glm::clamp(span, 1e-6, 1.0), -0.5, 0.5);
    };
    if (lean == Lean::None) return colourAt(mipmap, pointOf(uv));
    return furthestColour(mipmap, pointOf(uv - lookup.uvError), pointOf(uv + lookup.uvError),
                          Look::Full, lean);
  };
  glm::dvec4 colour(0);
  for (int tap = 0; tap < lookup.taps; ++tap) {
    const double piece = std::min(lookup.taps - tap, 1.0);
    glm::dvec2 uv = glm::clamp(lookup.uv, 0.0, 1.0);
    if (lookup.taps > 1) uv = glm::fract(uv + lookup.stride * (tap + (piece - lookup.taps) / 2));
    const glm::dvec4 nearer = mipmapColour(first, uv);
    colour += piece / lookup.taps *
              (blend == 0 ? nearer : glm::mix(nearer, mipmapColour(first + 1, uv), blend));
  }
  return colour;
}

}  // namespace cub::reference
