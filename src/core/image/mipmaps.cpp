#include "core/image/mipmaps.hpp"

#include <glm/common.hpp>
#include <glm/gtc/color_space.hpp>

#include <algorithm>
#include <bit>

#include "core/base/parallel.hpp"

namespace cub {
namespace {

/// Tables between bytes and the amounts that are averaged. Alpha is always its own amount.
class Coding {
 public:
  explicit Coding(Texels texels) {
    const auto lightOf = [texels](double level) {
      return texels == Texels::Numbers ? level / 255
                                       : glm::convertSRGBToLinear(glm::dvec3(level / 255)).r;
    };
    for (int level = 0; level < 256; ++level) {
      light_[level] = static_cast<float>(lightOf(level) * kBrightest);
      const auto first = level == 0 ? 0 : std::lround(lightOf(level - 0.5) * kBrightest);
      std::fill(level_.begin() + first, level_.end(), level);
    }
  }

  glm::vec4 decode(Rgba texel) const {
    return {light_[texel.r], light_[texel.g], light_[texel.b], texel.a};
  }
  Rgba encode(glm::vec4 light) const {
    const glm::ivec4 at = light + 0.5F;
    return {level_[at.r], level_[at.g], level_[at.b], at.a};
  }

 private:
  static constexpr int kBrightest = (1 << 15) - 1;
  std::array<float, 256> light_{};
  std::array<std::uint8_t, kBrightest + 1> level_{};
};

/// Calls `take(index, share)` with each texel that one of a halved side covers.
template <typename Take>
void forEachTap(int side, int index, Take take) {
  if (side == 1) return take(0, 1.0F);
  const int half = side / 2;
  const bool odd = side % 2 != 0;
  const auto share = [&](int part) { return static_cast<float>(part) / static_cast<float>(side); };
  take(2 * index, odd ? share(half - index) : 0.5F);
  take(2 * index + 1, odd ? share(half) : 0.5F);
  if (odd) take(2 * index + 2, share(index + 1));
}

/// Averaged as light, so that a wall keeps its brightness in the distance. stb_image_resize would
/// take time that grows with the square of a side.
Image halved(const Image& image, Texels texels) {
  static const Coding kColours(Texels::Colours);
  static const Coding kNumbers(Texels::Numbers);
  const Coding& coding = texels == Texels::Colours ? kColours : kNumbers;
  Image smaller(glm::max(image.size() / 2, 1));
  std::vector<glm::vec4> sums(smaller.width());
  for (int y = 0; y < smaller.height(); ++y) {
    std::ranges::fill(sums, glm::vec4(0));
    forEachTap(image.height(), y, [&](int row, float rowShare) {
      const std::span<const Rgba> taps = image.row(row);
      for (int x = 0; x < smaller.width(); ++x) {
        forEachTap(image.width(), x, [&](int column, float share) {
          sums[x] += coding.decode(taps[column]) * (rowShare * share);
        });
      }
    });
    std::ranges::transform(sums, smaller.row(y).begin(),
                           [&](glm::vec4 sum) { return coding.encode(sum); });
  }
  return smaller;
}

}  // namespace

std::vector<Image> mipmapsOf(const Image& image, Texels texels) {
  std::vector<Image> chain(
      std::bit_width(static_cast<unsigned>(std::max(image.width(), image.height()))));
  const Image* larger = &image;
  for (Image& smaller : chain) larger = &(smaller = halved(*larger, texels));
  return chain;
}

const std::vector<Image>& LazyMipmaps::of(std::span<const Image> images, int index) const {
  std::call_once(chains_->made, [&] {
    chains_->byImage.resize(images.size());
    parallelFor(static_cast<int>(images.size()), [&](int i) {
      chains_->byImage[i] =
          mipmapsOf(images[i], i < colourImages_ ? Texels::Colours : Texels::Numbers);
    });
  });
  return chains_->byImage[index];
}

}  // namespace cub
