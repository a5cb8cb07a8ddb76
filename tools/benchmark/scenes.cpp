#include <fmt/format.h>

#include "benchmarks.hpp"
#include "core/base/random.hpp"
#include "core/image/codec.hpp"
#include "support/scratch.hpp"
#include "world/generate/writers.hpp"
#include "world/level/cell_walk.hpp"

namespace cub::benchmark {
namespace {

using test::save;

constexpr const char* kHeader = "NO 0.png\nSO 1.png\nWE 2.png\nEA 3.png\nF 76,51,25\nC 25,51,153\n";

/// A walled map with the start in its middle.
void saveMap(const std::string& name, glm::ivec2 size,
             const std::function<char(glm::ivec2)>& symbolAt, const std::string& legend = "") {
  std::string text = kHeader + legend;
  forEachCell({0, 0}, size - 1, [&](glm::ivec2 cell) {
    const bool isEdge = cell.x == 0 || cell.y == 0 || cell.x == size.x - 1 || cell.y == size.y - 1;
    text += isEdge ? '1' : (cell == size / 2 ? 'N' : symbolAt(cell));
    if (cell.x == size.x - 1) text += '\n';
  });
  save(name + ".cub", text);
}

/// All of them see the player and come, but do no harm, so that the game goes on.
void saveCrowd(int count) {
  int left = count;
  saveMap(
      fmt::format("enemies-{}", count), {41, 41},
      [&](glm::ivec2 cell) {
        if (cell.x % 6 == 3 && cell.y % 6 == 3) return '1';
        if ((cell.x + cell.y) % 2 != 0 || left == 0) return '0';
        return --left % 5 == 0 ? 'm' : 'k';
      },
      "cell k enemy damage=0 sight=32 health=1000\ncell m enemy damage=0 sight=32 health=1000 "
      "throws=builtin:ember\nlevel ammo=99\n");
}

}  // namespace

void writeScenes() {
  Random random(1);
  for (int wall = 0; wall < 4; ++wall) {
    Image noise({64, 64});
    for (Rgba& texel : noise.values())
      texel = {random.below(256), random.below(256), random.below(256), 255};
    save(fmt::format("{}.png", wall), encodePng(noise));
  }
  const auto empty = [](glm::ivec2) { return '0'; };
  const auto scattered = [&](double share, char symbol) {
    return [&random, share, symbol](glm::ivec2) { return random.chance(share) ? symbol : '0'; };
  };
  saveMap("closet-4x4", {4, 4}, empty);
  saveMap("room-16x16", {16, 16}, empty);
  saveMap("pillars-256x256", {256, 256},
          [](glm::ivec2 cell) { return cell % 8 == glm::ivec2(4) ? '1' : '0'; });
  saveMap("plain-1024x1024", {1024, 1024}, empty);
  saveMap("plain-3240x3240", {3240, 3240}, empty);
  saveMap("corridor-3x400", {3, 400}, empty);
  saveMap("rubble-60x40", {60, 40}, scattered(0.3, '1'));
  saveMap("forest-1400x800", {1400, 800}, scattered(0.04, '1'));
  saveMap("doors-60x40", {60, 40}, scattered(0.1, 'D'));
  saveMap("sprites-200x200", {200, 200}, scattered(0.25, 's'),
          "cell s sprite image=builtin:barrel size=0.5\n");
  saveMap("lights-200x200", {200, 200}, scattered(0.025, 'l'), "cell l light light=255,200,140\n");
  saveMap(
      "torches-200x200", {200, 200},
      [&](glm::ivec2) { return random.chance(0.02) ? 'l' : (random.chance(0.05) ? '1' : '0'); },
      "cell l light light=255,200,140 flicker=0.3\n");
  saveMap("sunlit-1000x1000", {1000, 1000}, scattered(0.003, '1'),
          "level sun=255,240,200 sun-pitch=35\ncell 0 floor roof=2.5 sky=builtin:sky "
          "floor=builtin:grass\n");
  saveCrowd(50);
  saveCrowd(500);
  save("maze-41x41.cub", generateMaze({{20, 20}}, MazeFormat::Cub));
  for (const int side : {10, 300}) {
    save(fmt::format("board-{0}x{0}.ber", 2 * side + 1),
         generateMaze({{side, side}}, MazeFormat::Ber));
    save(fmt::format("thin-{0}x{0}", side), generateMaze({{side, side}}, MazeFormat::Maze));
  }
  for (const int steps : {3'000, 30'000, 300'000})
    save(fmt::format("{}-steps", steps), fmt::format("hold {} forward=1 turn=1 fire\n", steps));
}

}  // namespace cub::benchmark
