#include "core/image/sheet.hpp"

#include <algorithm>
#include <bit>

namespace cub {
namespace {

/// While a cut-out is being made, alpha is 255 in an opaque texel, and one less for each texel away
/// from the nearest. This gives a texel its neighbour's colour if that comes from a nearer one.
void smear(Rgba from, Rgba& to) {
  constexpr auto kOneAlpha = std::bit_cast<std::uint32_t>(std::array<std::uint8_t, 4>{0, 0, 0, 1});
  const auto carried = std::bit_cast<std::uint32_t>(from) - kOneAlpha;
  to = std::bit_cast<Rgba>(to.a < from.a - 1 ? carried : std::bit_cast<std::uint32_t>(to));
}

void smear(Image& image, glm::ivec2 way) {
  const glm::ivec2 last = image.size() - 1;
  for (int step = 1; way.y != 0 && step <= last.y; ++step) {
    const int y = way.y > 0 ? step : last.y - step;
    const auto from = image.row(y - way.y);
    const auto to = image.row(y);
    for (size_t x = 0; x < to.size(); ++x) smear(from[x], to[x]);
  }
  for (int y = 0; way.x != 0 && y <= last.y; ++y) {
    const auto row = image.row(y);
    for (int step = 1; step <= last.x; ++step) {
      const int x = way.x > 0 ? step : last.x - step;
      smear(row[x - way.x], row[x]);
    }
  }
}

}  // namespace

std::vector<Image> cutSheet(Image sheet, glm::ivec2 grid) {
  std::vector<Image> frames;
  if (grid == glm::ivec2(1)) {
    frames.push_back(std::move(sheet));
    return frames;
  }
  const glm::ivec2 size = sheet.size() / grid;
  for (int index = 0; index < grid.x * grid.y; ++index) {
    const glm::ivec2 corner = glm::ivec2(index % grid.x, index / grid.x) * size;
    Image& frame = frames.emplace_back(size);
    for (int y = 0; y < size.y; ++y) {
      std::ranges::copy(sheet.row(corner.y + y).subspan(corner.x, size.x), frame.row(y).begin());
    }
  }
  return frames;
}

Silhouette silhouetteOf(const Image& image) {
  int margin = image.width() / 2;
  for (int y = 0; y < image.height() && margin > 0; ++y) {
    const auto row = image.row(y);
    for (int x = 0; x < margin; ++x) {
      if (row[x].a != 0 || row[row.size() - 1 - x].a != 0) margin = x;
    }
  }
  const auto shown = std::ranges::find_if(image.values(), [](Rgba texel) { return texel.a != 0; });
  const auto clearRows = static_cast<int>((shown - image.values().begin()) / image.width());
  return {1 - 2.0 * margin / image.width(), 1 - 1.0 * clearRows / image.height(),
          std::ranges::none_of(image.values(), isClear)};
}

void clearBlackBackground(Image& image) {
  const auto isBlack = [](Rgba texel) { return texel.r == 0 && texel.g == 0 && texel.b == 0; };
  const glm::ivec2 last = image.size() - 1;
  const std::array corners{image[{0, 0}], image[{last.x, 0}], image[{0, last.y}], image[last]};
  if (!std::ranges::all_of(corners, isBlack) || std::ranges::any_of(image.values(), isClear) ||
      std::ranges::all_of(image.values(), isBlack))
    return;
  std::ranges::replace_if(image.values(), isBlack, Rgba(0));
}

void makeCutOut(Image& image) {
  for (Rgba& texel : image.values()) texel.a = isClear(texel) ? 0 : 255;
  for (const glm::ivec2 way : kNeighbours) smear(image, way);
  for (Rgba& texel : image.values()) texel.a = texel.a == 255 ? 255 : 0;
}

}  // namespace cub
