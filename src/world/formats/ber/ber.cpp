#include "world/formats/ber/ber.hpp"

#include "world/formats/ber/rules.hpp"
#include "world/formats/image_library.hpp"

namespace cub {
namespace {

enum Type : std::uint8_t { kFloor, kWall, kCollectible, kShutExit, kExit, kTypeCount };

/// Along the longer of the two straight runs through its cell.
Patrol patrolFrom(const Board& board, glm::ivec2 cell) {
  const auto run = [&](glm::ivec2 way) {
    int length = 0;
    for (glm::ivec2 next = cell + way; board.symbols[next] == '0' || board.symbols[next] == 'C';
         next += way)
      ++length;
    return length;
  };
  const auto along = [&](glm::ivec2 way) {
    return Patrol{cell - way * run(-way), way, run(-way) + run(way), run(-way)};
  };
  const Patrol across = along({1, 0});
  const Patrol down = along({0, 1});
  return across.length >= down.length ? across : down;
}

/// Faces the longest view from the start.
double headingFrom(const Board& board) {
  const Patrol view = patrolFrom(board, board.start);
  const bool onward = 2 * view.start <= view.length;
  if (view.way.x != 0) return onward ? 90 : 270;
  return onward ? 180 : 0;
}

Panel spriteOf(ImageLibrary& images, std::string_view name, double size) {
  return {.width = size, .top = size, .material = images.builtin(name, {.cutOut = true})};
}

GameRules rulesOf(const Board& board, ImageLibrary& images, bool lenient) {
  GameRules rules{.countsMoves = true,
                  .avatar = spriteOf(images, "hero", 0.95),
                  .treasures = board.collectibles,
                  .shutExits = board.exits,
                  .itemsToLeave = board.collectibles,
                  .shutExitsAreSolid = !lenient,
                  .patroller = spriteOf(images, "slime", 0.8)};
  for (const glm::ivec2 enemy : board.enemies) rules.patrols.push_back(patrolFrom(board, enemy));
  return rules;
}

std::vector<CellType> paletteOf(ImageLibrary& images) {
  const int hedge = images.builtin("hedge");
  std::vector<CellType> palette(
      kTypeCount,
      {.faces = {hedge, hedge, hedge, hedge, images.builtin("paving"), images.builtin("sky")},
       .hasSky = true});
  palette[kWall].shape = Shape::Wall;
  palette[kCollectible].shape = Shape::Collectible;
  palette[kCollectible].panels = {spriteOf(images, "gem", 0.85)};
  palette[kShutExit].shape = Shape::ShutExit;
  palette[kShutExit].panels = {spriteOf(images, "gate", 1)};
  palette[kShutExit].vacated = kExit;
  palette[kExit].shape = Shape::Exit;
  palette[kExit].panels = {spriteOf(images, "gate_open", 1)};
  return palette;
}

}  // namespace

std::optional<Level> readBer(std::string_view text, const LoadOptions& options,
                             Findings& findings) {
  Board board = readBoard(text, findings);
  if (findings.hasFaults()) return std::nullopt;

  ImageLibrary images(findings, options.readImages);
  GameRules rules = rulesOf(board, images, findings.isLenient());
  Level level{.palette = paletteOf(images),
              .start = {centreOf(board.start), headingFrom(board)},
              .rules = std::move(rules),
              .mapStyle = MapStyle::Board};
  images.finish(level);
  level.cells = std::move(board.symbols);
  for (std::uint8_t& cell : level.cells.values()) {
    cell = cell == 'C' ? kCollectible : (cell == 'E' ? kShutExit : static_cast<Type>(cell - '0'));
  }
  return level;
}

}  // namespace cub
