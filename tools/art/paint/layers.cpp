#include "paint/layers.hpp"

#include <algorithm>

namespace cub::art {

Image cutOut(int side, const std::function<std::optional<vec3>(vec2 uv)>& colourAt) {
  return sampled({side, side}, [&](vec2 uv) {
    const auto colour = colourAt(uv);
    return colour ? toTexel(*colour) : Rgba(0);
  });
}

Image stacked(Image under, const Image& top) {
  std::ranges::transform(under.values(), top.values(), under.values().begin(),
                         [](Rgba below, Rgba above) { return above.a > 0 ? above : below; });
  return under;
}

Image outlined(const Image& image) {
  const auto line = [&](glm::ivec2 at) {
    const auto solid = [&](glm::ivec2 step) {
      return image.contains(at + step) && image[at + step].a > 0;
    };
    return std::ranges::any_of(kNeighbours, solid) ? toTexel(rgb(0x1c120f)) : Rgba(0);
  };
  return stacked(filled(image.size(), line), image);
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
