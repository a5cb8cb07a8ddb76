#include "support/maps.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "core/image/codec.hpp"

namespace cub::test {

Image labelledImage(glm::ivec2 size, int mark) {
  Image image(size);
  for (int y = 0; y < size.y; ++y) {
    for (int x = 0; x < size.x; ++x) image[{x, y}] = Rgba(x, y, mark, 255);
  }
  return image;
}

Walls::Walls() {
  save("north.png", encodePng(labelledImage({64, 64}, kFaceNorth)));
  save("east.png", encodePng(labelledImage({37, 91}, kFaceEast)));
  save("south.png", encodePng(labelledImage({200, 3}, kFaceSouth)));
  save("west.png", encodePng(labelledImage({16, 16}, kFaceWest)));
}

std::string roomMap() {
  return std::string(kHeader) + kRoom;
}

std::string roomWith(std::string_view from, std::string_view to) {
  return replaced(roomMap(), from, to);
}

std::string emptyRows(glm::ivec2 size) {
  const std::string wall = std::string(size.x, '1') + '\n';
  const std::string row = '1' + std::string(size.x - 2, '0') + "1\n";
  std::string rows = wall;
  for (int y = 2; y < size.y; ++y) rows += row;
  rows[size.y / 2 * row.size() + size.x / 2] = 'N';
  return rows + wall;
}

std::string randomRows(Random& random, glm::ivec2 size, double chance, std::string_view things) {
  std::string rows = emptyRows(size);
  for (char& cell : rows) {
    if (cell == '0' && random.chance(chance)) cell = random.pick(things);
  }
  return rows;
}

LoadResult parse(std::string_view text, Rules rules) {
  return parseLevel("map.cub", text, {rules});
}

Level levelOf(std::string_view text, Rules rules) {
  LoadResult loaded = parse(text, rules);
  loaded.guesses.clear();
  return levelOrFailure(std::move(loaded));
}

std::string faultsOf(std::string_view text, Rules rules, const std::string& file) {
  std::vector<std::string> faults;
  for (const Diagnostic& fault : parseLevel(file, text, {rules}).faults) {
    faults.push_back(fmt::format("{} {}:{}", fault.code, fault.place.line, fault.place.column));
  }
  return fmt::format("{}", fmt::join(faults, "; "));
}

bool isClosed(const Level& level) {
  for (int index = 0; index < std::ssize(level.cells.values()); ++index) {
    const glm::ivec2 cell(index % level.cells.width(), index / level.cells.width());
    const auto leadsOut = [&](glm::ivec2 way) {
      return !level.cells.contains(cell + way) || level.typeAt(cell + way).shape == Shape::Outside;
    };
    if (!level.typeAt(cell).isBlock() && std::ranges::any_of(kNeighbours, leadsOut)) return false;
  }
  return true;
}

Rgba firstTexel(const Level& level, int material, double time) {
  return level.images[level.imageOf(material, time)][{0, 0}];
}

Image loadImage(const fs::path& file) {
  return decodeImage(readFile(file), file.string());
}

}  // namespace cub::test
