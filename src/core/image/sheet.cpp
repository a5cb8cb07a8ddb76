#include "core/image/sheet.hpp"

#include <algorithm>

namespace cub {
namespace {

bool isClear(Rgba texel) {
  return texel.a < 128;
}

/// Carries colours one way into the clear texels for which no opaque one is nearer.
void smear(Image& image, Grid<std::uint8_t>& nearness, glm::ivec2 way) {
  const bool forward = way.x + way.y > 0;
  for (int row = 0; row < image.height(); ++row) {
    for (int column = 0; column < image.width(); ++column) {
      const glm::ivec2 at =
          forward ? glm::ivec2(column, row) : image.size() - 1 - glm::ivec2(column, row);
      const glm::ivec2 from = at - way;
      if (!image.contains(from) || nearness[at] >= nearness[from] - 1) continue;
      image[at] = {image[from].r, image[from].g, image[from].b, 0};
      nearness[at] = static_cast<std::uint8_t>(nearness[from] - 1);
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
  // 255 in an opaque texel, and one less for each texel away from the nearest.
  Grid<std::uint8_t> nearness(image.size());
  std::ranges::transform(image.values(), nearness.values().begin(),
                         [](Rgba& texel) { return texel.a = isClear(texel) ? 0 : 255; });
  for (const glm::ivec2 way : kNeighbours) smear(image, nearness, way);
}

}  // namespace cub
