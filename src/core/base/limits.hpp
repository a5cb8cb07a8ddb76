#pragma once

#include <cstdint>

namespace cub {

constexpr int kMaxMapSide = 16'384;
constexpr std::int64_t kMaxMapCells = 32'000'000;
constexpr int kMaxImageSide = 8'192;
constexpr std::int64_t kMaxLevelTexels = std::int64_t{2} * kMaxImageSide * kMaxImageSide;
constexpr int kMaxLevelImages = 4'096;
constexpr std::uintmax_t kMaxFileBytes = std::uintmax_t{256} << 20;
constexpr int kMaxHeaderLineBytes = 65'536;
constexpr int kMaxFrameSide = 16'384;

}  // namespace cub
