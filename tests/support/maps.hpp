#pragma once

#include "core/base/random.hpp"
#include "support/scratch.hpp"
#include "world/formats/load.hpp"

namespace cub::test {

/// Six lines that name the images of Walls, and an empty one.
constexpr const char* kHeader =
    "NO north.png\nSO south.png\nWE west.png\nEA east.png\nF 10,20,30\nC 200,210,220\n\n";
constexpr const char* kRoom = "11111\n10001\n10N01\n10001\n11111\n";
/// Two rooms 2 deep, from x = 0 to 3 and from 3 to @, with a black wall at the far end.
constexpr const char* kTwoRooms =
    "6\n0 0\n3 0\n@ 0\n0 2\n3 2\n@ 2\n7\n"
    "0 1 0 -1 1 1 0 0\n1 2 1 -1 1 1 1 0\n3 4 -1 0 1 0 1 0\n4 5 -1 1 1 0 1 1\n"
    "0 3 -1 0 1 1 1 1\n1 4 0 1 0 0.5 0.5 0.5\n2 5 1 -1 1 0 0 0\n"
    "2\n5 2 4 0\n6 3 5 1\n1 1 0 0 90\n";
constexpr Rgba kFloor{10, 20, 30, 255};
constexpr Rgba kCeiling{200, 210, 220, 255};

/// Red is each texel's column, green its row, and blue the mark.
Image labelledImage(glm::ivec2 size, int mark);

/// A scratch folder with four labelled walls of mixed sizes, each marked with its face's number.
struct Walls : Scratch {
  Walls();
};

std::string roomMap();
/// With the first `from` changed to `to`.
std::string roomWith(std::string_view from, std::string_view to);
/// An empty room of this many cells with the start in its middle.
std::string emptyRows(glm::ivec2 size);
/// A walled map in which each cell is one of `things` by the given chance.
std::string randomRows(Random& random, glm::ivec2 size, double chance,
                       std::string_view things = "1");

LoadResult parse(std::string_view text, Rules rules = Rules::Default);
Level levelOf(std::string_view text, Rules rules = Rules::Default);
/// Each fault as "code line:column", with "; " between them.
std::string faultsOf(std::string_view text, Rules rules = Rules::Default,
                     const std::string& file = "map.cub");

/// Whether no open cell touches the outside or the grid's edge.
bool isClosed(const Level& level);
/// The top left texel of what a material shows at a time.
Rgba firstTexel(const Level& level, int material, double time = 0);

Image loadImage(const fs::path& file);

/// The fault that `job` throws; one with no code if it throws none.
template <typename Job>
Diagnostic faultFrom(const Job& job) {
  try {
    job();
  } catch (const Failure& failure) {
    return failure.faults()[0];
  }
  return {};
}

}  // namespace cub::test
