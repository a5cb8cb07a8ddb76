#include "app/window/screenshot.hpp"

#include <fmt/core.h>

#include "core/image/codec.hpp"

namespace cub {

fs::path saveScreenshot(const Image& picture) {
  const std::string png = encodePng(picture);
  for (int number = 1;; ++number) {
    fs::path file = fmt::format("cub3D-{:04}.png", number);
    if (writeNewFile(file, png)) return file;
  }
}

}  // namespace cub
