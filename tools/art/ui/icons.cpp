#include "ui/icons.hpp"

#include <algorithm>

#include "core/image/codec.hpp"

namespace cub::art {
namespace {

std::string littleEndian(size_t value, int length) {
  std::string bytes;
  for (int i = 0; i < length; ++i) bytes += static_cast<char>(value >> 8 * i & 0xFF);
  return bytes;
}

std::string icnsChunk(const char* type, const std::string& body) {
  std::string length = littleEndian(body.size() + 8, 4);
  std::ranges::reverse(length);
  return type + length + body;
}

}  // namespace

std::string encodeIco(const Image& picture) {
  const std::string png = encodePng(picture, Packing::Small);
  constexpr size_t kHeaderLength = 22;
  // An icon, of one image: its size, no palette, one plane of 32 bits, and where it lies.
  std::string header;
  for (const auto& [value, length] :
       std::initializer_list<std::pair<size_t, int>>{{0, 2},
                                                     {1, 2},
                                                     {1, 2},
                                                     {picture.width(), 1},
                                                     {picture.height(), 1},
                                                     {0, 2},
                                                     {1, 2},
                                                     {32, 2},
                                                     {png.size(), 4},
                                                     {kHeaderLength, 4}})
    header += littleEndian(value, length);
  return header + png;
}

std::string encodeIcns(const Image& picture) {
  Image square({128, 128}, Rgba(0));
  const glm::ivec2 margin = (square.size() - picture.size()) / 2;
  for (int y = 0; y < picture.height(); ++y) {
    for (int x = 0; x < picture.width(); ++x) square[margin + glm::ivec2(x, y)] = picture[{x, y}];
  }
  return icnsChunk("icns", icnsChunk("ic07", encodePng(square, Packing::Small)));
}

}  // namespace cub::art
