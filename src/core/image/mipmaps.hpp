#pragma once

#include <limits>
#include <memory>
#include <mutex>

#include "core/image/image.hpp"

namespace cub {

enum class Texels { Colours, Numbers };

/// Half the size, and half again, down to one texel and then once more.
std::vector<Image> mipmapsOf(const Image& image, Texels texels = Texels::Colours);

/// The mipmaps of a list of images, made only if someone asks. Any thread may.
class LazyMipmaps {
 public:
  LazyMipmaps() = default;
  /// The images after so many hold numbers.
  explicit LazyMipmaps(int colourImages) : colourImages_(colourImages) {}

  const std::vector<Image>& of(std::span<const Image> images, int index) const;

  /// They follow from the images, so they make no two levels differ.
  bool operator==(const LazyMipmaps& /*other*/) const { return true; }

 private:
  struct Chains {
    std::once_flag made;
    std::vector<std::vector<Image>> byImage;
  };
  int colourImages_ = std::numeric_limits<int>::max();
  std::shared_ptr<Chains> chains_ = std::make_shared<Chains>();
};

}  // namespace cub
