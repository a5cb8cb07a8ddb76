#pragma once

#include <memory>
#include <mutex>

#include "core/image/image.hpp"

namespace cub {

/// Half the size, and half again, down to one texel and then once more.
std::vector<Image> mipmapsOf(const Image& image);

/// The mipmaps of a list of images, made only if someone asks. Any thread may.
class LazyMipmaps {
 public:
  const std::vector<Image>& of(std::span<const Image> images, int index) const;

  /// They follow from the images, so they make no two levels differ.
  bool operator==(const LazyMipmaps& /*other*/) const { return true; }

 private:
  struct Chains {
    std::once_flag made;
    std::vector<std::vector<Image>> byImage;
  };
  std::shared_ptr<Chains> chains_ = std::make_shared<Chains>();
};

}  // namespace cub
