#include <doctest/doctest.h>

#include <algorithm>

#include "game/simulation/carry_over.hpp"
#include "game/simulation/hazards.hpp"
#include "game/simulation/items.hpp"
#include "game/simulation/score.hpp"
#include "support/play.hpp"

namespace cub::test {
namespace {

constexpr const char* kReloadLegend =
    "cell k enemy sight=0 health=1\ncell + door key=brass\ncell b item key=brass\ncell ? secret\n";
constexpr const char* kRows =
    "1111111\n1000001\n111+111\n100k001\n100b?01\n1000001\n100N001\n1111111";
constexpr const char* kDeeds = "fire; forward 2; turn 90; use; turn -90; forward 1; use; wait 2";

using Rows = std::vector<std::string>;

Rows rowsOf(std::string_view text) {
  Rows rows;
  for (const std::string_view row : split(trimmedEnd(text, "\n"), '\n')) rows.emplace_back(row);
  return rows;
}

Level levelFrom(const Rows& rows, const std::string& legend = kReloadLegend) {
  std::string text = kHeader + legend;
  for (const std::string& row : rows) text += row + '\n';
  return levelOf(text);
}

Game reloaded(const Play& play, const Level& edited) {
  return carryOver(play.game, edited, Alignment(play.level, edited));
}

void insertLine(Rows& rows, int axis, int line, Random& random) {
  const glm::ivec2 size(rows[0].size(), rows.size());
  if (axis == 1) rows.insert(rows.begin() + line, std::string(size.x, ' '));
  for (int across = 0; across < size[1 - axis]; ++across) {
    const char fresh =
        across == 0 || across == size[1 - axis] - 1 || random.chance(0.3) ? '1' : '0';
    if (axis == 0) rows[across].insert(line, 1, fresh);
    if (axis == 1) rows[line][across] = fresh;
  }
}

/// Inserts or removes a line inside the outer walls, and follows `cell` through it.
void editAtRandom(Rows& rows, glm::ivec2& cell, Random& random) {
  const int axis = random.below(2);
  const int line = 1 + random.below(glm::ivec2(rows[0].size(), rows.size())[axis] - 2);
  if (random.chance(0.5)) {
    insertLine(rows, axis, line, random);
    cell[axis] += line <= cell[axis] ? 1 : 0;
    return;
  }
  const auto holdsStart = [&](const std::string& row) { return row[line] == 'N'; };
  if (line == cell[axis] ||
      (axis == 0 ? std::ranges::any_of(rows, holdsStart) : contains(rows[line], "N")))
    return;
  if (axis == 1) rows.erase(rows.begin() + line);
  for (std::string& row : rows) row.erase(axis == 0 ? line : 0, axis == 0 ? 1 : 0);
  cell[axis] -= line < cell[axis] ? 1 : 0;
}

}  // namespace

TEST_CASE_FIXTURE(Walls, "a reload keeps the key, kill, door, secret and place as lines move") {
  Play play(kReloadLegend + std::string(kRows));
  play.act(kDeeds);
  const auto keptAt = [&](const char* rows, glm::ivec2 shift) {
    CAPTURE(rows);
    const Level edited = levelFrom(rowsOf(rows));
    const Game game = reloaded(play, edited);
    CHECK(game.player.pose.position == play.game.player.pose.position + glm::dvec2(shift));
    CHECK(hasKey(game, edited, "brass"));
    CHECK(scoreOf(game, edited).slain == 1);
    CHECK(cellOf(game.enemies[0].feet) == glm::ivec2(3, 3) + shift);
    CHECK(game.doors.size() == 1);
    CHECK(game.pushWalls.size() == 1);
  };
  keptAt(kRows, {0, 0});
  keptAt("1111111\n1000001\n1000001\n1000001\n111+111\n100k001\n100b?01\n1000001\n100N001\n1111111",
         {0, 2});
  keptAt("11111111\n10000001\n1111+111\n1000k001\n1010b?01\n10000001\n1000N001\n11111111", {1, 0});
  keptAt("111111\n100001\n11+111\n10k001\n10b?01\n10N001\n111111", {-1, 0});
  // The same size, with a row more at the top and one fewer lower down.
  keptAt("1111111\n1010101\n1000001\n111+111\n100k001\n100b?01\n100N001\n1111111", {0, 1});
  keptAt(
      "   111\n  1111111\n  1000001\n11111+111\n10000k001\n11100b?01\n  1000001\n  100N001\n"
      "  1111111",
      {2, 1});
}

TEST_CASE_FIXTURE(Walls, "a thing that was moved, or whose row was removed, is not confused") {
  Play play(kReloadLegend + std::string("11111\n10b01\n10b01\n10k01\n10k01\n10N01\n11111"));
  play.act("fire");
  const Level painted = levelFrom(rowsOf("11111\n1b001\n10b01\n10k01\n10k01\n10N01\n11111"));
  CHECK(reloaded(play, painted).player.pose == play.game.player.pose);

  Play marked(kReloadLegend + std::string("11111\n10k01\n11k11\n10N01\n11111"));
  marked.act("fire");
  const Level shorter = levelFrom(rowsOf("11111\n10k01\n10N01\n11111"));
  CHECK(reloaded(marked, shorter).enemies.at(0).isAlive());
}

TEST_CASE_FIXTURE(Walls, "a cell is followed through several insertions and removals at once") {
  const std::string legend = "cell b item image=west.png\n";
  Random random(3);
  for (int trial = 0; trial < 200; ++trial) {
    const glm::ivec2 size = trial == 0 ? glm::ivec2(700, 500) : glm::ivec2(24, 18);
    Rows rows = rowsOf(randomRows(random, size, 0.3));
    glm::ivec2 cell(1 + random.below(size.x - 2), 1 + random.below(size.y - 2));
    if (rows[cell.y][cell.x] == 'N') continue;
    rows[cell.y][cell.x] = 'b';
    const Level before = levelFrom(rows, legend);
    const glm::ivec2 was = cell;
    for (int edits = 1 + random.below(5); edits > 0; --edits) editAtRandom(rows, cell, random);
    CAPTURE(trial);
    CHECK(Alignment(before, levelFrom(rows, legend)).cellAfter(was) == cell);
  }
}

}  // namespace cub::test
