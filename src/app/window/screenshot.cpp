#include "app/window/screenshot.hpp"

#include <fmt/format.h>

#include "core/base/diagnostic.hpp"
#include "core/image/codec.hpp"
#include "core/platform/platform.hpp"

namespace cub {
namespace {

fs::path saveIn(const fs::path& folder, std::string_view png) {
  for (int number = 1;; ++number) {
    fs::path file = folder / fmt::format("cub3D-{:04}.png", number);
    if (writeNewFile(file, png)) return file;
  }
}

}  // namespace

fs::path saveScreenshot(const Image& picture) {
  const std::string png = encodePng(picture);
  try {
    return saveIn({}, png);
  } catch (const Failure&) {
    // Started from an icon, the game is often in one of the system's folders.
    return saveIn(platform::picturesFolder(), png);
  }
}

}  // namespace cub
