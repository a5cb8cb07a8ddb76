#include "layers.hpp"

#include <algorithm>

namespace cub::art {

Image cutOut(int side, const std::function<std::optional<vec3>(vec2 uv)>& colourAt) {
  Image image({side, side});
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) {
      if (const auto colour = colourAt((vec2(x, y) + 0.5F) / static_cast<float>(side)))
        image[{x, y}] = toTexel(*colour);
    }
  }
  return image;
}

Image stacked(Image under, const Image& top) {
  std::ranges::transform(under.values(), top.values(), under.values().begin(),
                         [](Rgba below, Rgba above) { return above.a > 0 ? above : below; });
  return under;
}

Image outlined(const Image& image) {
  Image line(image.size());
  for (int y = 0; y < image.height(); ++y) {
    for (int x = 0; x < image.width(); ++x) {
      for (const glm::ivec2 step : kNeighbours) {
        const glm::ivec2 beside = glm::ivec2(x, y) + step;
        if (image.contains(beside) && image[beside].a > 0) line[{x, y}] = toTexel(rgb(0x1c120f));
      }
    }
  }
  return stacked(line, image);
}

Image strip(int frames, const std::function<Image(int frame)>& frameAt) {
  Image sheet;
  for (int frame = 0; frame < frames; ++frame) {
    const Image image = frameAt(frame);
    if (frame == 0) sheet = Image({image.width() * frames, image.height()});
    for (int y = 0; y < image.height(); ++y)
      std::ranges::copy(image.row(y), &sheet[{frame * image.width(), y}]);
  }
  return sheet;
}

}  // namespace cub::art
