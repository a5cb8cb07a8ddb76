#include <doctest/doctest.h>
#include <fmt/format.h>
#include <glm/geometric.hpp>

#include <algorithm>

#include "support/play.hpp"
#include "world/level/cell_walk.hpp"

// Walking, stepping, reaching, shots, sight and portals agree on what is solid.
namespace cub::test {
namespace {

constexpr const char* kLegend =
    "cell L door key=far\ncell K item key=far\ncell d door shuts=0.3\ncell G glass\ncell R grate\n"
    "cell M mirror\ncell ? secret\ncell P portal\ncell t sprite image=west.png solid=yes\n"
    "cell u sprite image=west.png size=0.3 solid=yes\ncell a floor height=0.25\n"
    "cell b floor height=0.5 roof=2\ncell c floor roof=0.4375\ncell p floor height=-0.375\n"
    "cell _ floor height=-4 roof=1\ncell H floor height=3\ncell x exit\n"
    "cell k enemy damage=0 health=20 speed=4 size=0.4\ncell z enemy sight=0 speed=0 health=99\n"
    "cell m enemy damage=1 sight=32 health=999 size=2 throws=1,2,3\nlevel ammo=99\n";

Play playing(const std::string& rows, std::string_view script) {
  Play play(kLegend + rows);
  play.act(script);
  return play;
}

/// Any input at all, mostly held for a while as a player would.
void vary(Input& input, Game& game, Random& random) {
  input.turn = 0;
  if (random.chance(0.05)) {
    input = {.forward = random.pick(std::array{1.0, 1.0, 1.0, 0.0, -1.0}),
             .right = random.pick(std::array{0.0, 0.0, 1.0, -1.0}),
             .look = random.between(-20, 20) - game.player.pose.pitch,
             .run = random.chance(0.7),
             .crouch = random.chance(0.15),
             .jump = random.chance(0.25)};
    // Whole eighths of a turn aim at the very points where diagonal blocks meet.
    input.turn = (random.chance(0.5) ? 45 * random.below(8) : random.between(0, 360)) -
                 game.player.pose.heading;
  } else {
    input.look = 0;
  }
  input.use = random.chance(0.05);
  input.fire = random.chance(0.2);
  input.hop = random.chance(0.04) ? random.pick(kNeighbours) : glm::ivec2(0);
}

/// Worked out from the scene that is drawn, and not by the rules under test.
bool isInBlock(const Game& game, const Level& level, glm::dvec2 point) {
  const auto covers = [&](const auto& entry) {
    const glm::dvec2 apart = glm::abs(
        centreOf(entry.first) + glm::dvec2(entry.second.way) * entry.second.moved.now - point);
    return std::max(apart.x, apart.y) < 0.48;
  };
  return game.types.typeAt(level, cellOf(point)).isBlock() ||
         std::ranges::any_of(game.pushWalls, covers);
}

bool crossesLeaf(const Scene& scene, const Level& level, glm::dvec2 from, glm::dvec2 to,
                 bool gratesToo) {
  bool crosses = false;
  forEachCell(cellOf(glm::min(from, to)), cellOf(glm::max(from, to)), [&](glm::ivec2 cell) {
    scene.forPanels(level, cell, [&](const Panel& panel) {
      const bool isGrate = level.typeAt(cell).shape == Shape::Pane && !panel.isBillboard();
      if (!panel.isLeaf && !panel.isGlass && !(isGrate && gratesToo)) return;
      const glm::dvec2 centre = glm::dvec2(cell) + panel.centre;
      const double before = cross2(from - centre, panel.along);
      const double after = cross2(to - centre, panel.along);
      if (before * after >= 0) return;
      const glm::dvec2 at = glm::mix(from, to, before / (before - after));
      // A leaf moves a little within the step.
      crosses = crosses || (cellOf(at) == cell && glm::distance(at, centre) < 0.46);
    });
  });
  return crosses;
}

bool crossesSolid(const Game& game, const Level& level, glm::dvec2 from, glm::dvec2 to,
                  bool gratesToo) {
  for (int i = 1; i < 50; ++i) {
    if (isInBlock(game, level, glm::mix(from, to, i / 49.5))) return true;
  }
  return crossesLeaf(sceneOf(game, level, 1), level, from, to, gratesToo);
}

/// Two random halves with `barrier` between them, and the start in the west one. A portal leads
/// from that half into a locked door which is the way to the other.
std::string dividedRows(Random& random, std::string_view barrier) {
  constexpr int kRows = 6;
  std::string rows = "11111111111P11\n11111111100L01\n111P1111101111\n";
  for (int y = 0; y < kRows; ++y) {
    std::string row = "1";
    const auto fill = [&](std::string_view things) {
      for (int x = 0; x < 4; ++x) row += random.chance(0.6) ? '0' : random.pick(things);
    };
    fill("1d?tabcpuGRk");
    row += fmt::format("0{}0", y % 2 == 0 ? '1' : random.pick(barrier));
    fill("d?mm");
    if (y == 0) row.replace(2, 3, "0N0").replace(9, 1, "0");
    if (y == kRows - 1) row[11] = 'K';
    rows += row + "11\n";
  }
  return rows + "11111111111111";
}

}  // namespace

TEST_CASE_FIXTURE(Walls, "step stops where walking does") {
  for (const char barrier : {'L', 'd', 'G', 'R', 't', 'u', 'b', 'c'}) {
    CAPTURE(barrier);
    const Play play = playing(fmt::format("111111111\n1E0{}0x1K1\n111111111", barrier),
                              "forward 3; right 1; forward 1; step east; step east; step east");
    CHECK(play.game.player.pose.position.x < 3.5);
  }
  CHECK(playing("1111111\n1Ed00x1\n1111111", "use; wait 0.5; step east; step east").game.moves ==
        2);
  // It goes round a corner that a straight line would graze.
  CHECK(playing("1111\n1011\n1E01\n1111", "left 0.45; step east").game.player.pose.position ==
        glm::dvec2(2.5, 2.5));
}

TEST_CASE_FIXTURE(Walls, "a pit one cell wide must be jumped") {
  const std::string rows = "11111111\n1E0_00x1\n11111111";
  for (const char* script :
       {"forward 6", "run on; forward 6", "hold 9 east", "hold 9 east run forward=1",
        "forward 1.69; step east; step east; forward 4"}) {
    CAPTURE(script);
    CHECK(playing(rows, std::string(script) + "; wait 2").game.player.feet == -4);
  }
  CHECK(playing(rows, "forward 1.5; jump; forward 4").game.ending == Ending::Won);
  // A dip no deeper than a step does not break the stride.
  CHECK(playing("11111111\n1Ea0aa01\n11111111", "forward 4").game.player.pose.position.x ==
        doctest::Approx(5.5));
}

TEST_CASE_FIXTURE(Walls, "the hand reaches through nothing solid, but through a portal") {
  for (const char barrier : {'G', 'R', 't', 'H', 'c'}) {
    CAPTURE(barrier);
    const Play play =
        playing(fmt::format("11111111\n10111111\n1E{0}?0001\n10{0}d0001\n11111111", barrier),
                "forward 0.2; use; right 1; use");
    CHECK(play.game.pushWalls.empty());
    CHECK(play.game.doors.empty());
  }
  CHECK(playing("11111111\n1E0?0001\n11111111", "use").game.pushWalls.size() == 1);
  const Play play = playing("11111\n1EP11\n11111\n11Pd1\n11101\n11111", "use");
  CHECK(play.game.doors.contains({3, 3}));
}

TEST_CASE_FIXTURE(Walls, "a sliding wall and a post stop shots and sight") {
  CHECK(playing("111111111\n1E?000z01\n111111111", "use; wait 0.3; fire").game.enemies[0].wounds ==
        0);
  Play watched("cell ? secret\ncell k enemy facing=west\n111111111\n1E?000k01\n111111111");
  CHECK(watched.act("use; wait 3", Cue::Notice) == 0);
  CHECK(playing("1111111\n1E0t0z1\n1111111", "fire").game.enemies[0].wounds == 0);
  CHECK(playing("1111111\n1E0u0z1\n1111111", "fire").game.enemies[0].wounds == 1);
}

TEST_CASE_FIXTURE(Walls, "a portal does not put anyone into a shut door") {
  const std::string rows = "1111111\n111P111\n1x0L001\n1111111\n1K1P111\n111N111\n1111111";
  for (const char* script :
       {"forward 2", "step north", "forward 2; step north", "left 0.3; forward 2"})
    CHECK(Play(kLegend + rows).act(script, Cue::Portal) == 0);
  CHECK(Play(kLegend + replaced(rows, "L", "d")).act("use; wait 0.6; forward 1", Cue::Portal) == 1);

  Play chased(kLegend + std::string("111111111\n1W0dP1Pk1\n111111111"));
  chased.act("fire");
  while (chased.game.enemies[0].feet.x > 5 && chased.game.steps < 600) chased.act("hold 1");
  CHECK(chased.game.doors.at({3, 1}).open.now >= 0.75);
}

TEST_CASE_FIXTURE(Walls, "an enemy that is shot fights back, however short its sight") {
  for (const char* enemy :
       {"sight=0", "sight=0 speed=0 throws=1,2,3", "sight=2 speed=0 throws=1,2,3"}) {
    CAPTURE(enemy);
    Play play(fmt::format("cell k enemy health=5 {}\n11111111\n1E0000k1\n11111111", enemy));
    CHECK(play.act("wait 5", Cue::Hurt) == 0);
    CHECK(play.act("fire; wait 6", Cue::Hurt) > 0);
  }
}

TEST_CASE_FIXTURE(Walls, "a missile does not hurt one who leans on the far side of glass") {
  Play play(
      "cell k enemy facing=west speed=0 throws=1,2,3\ncell G glass\n1111111\n1EG00k1\n1111111");
  CHECK(play.act("forward 2; wait 6", Cue::Burst) > 0);
  CHECK(play.game.player.health == kFullHealth);
}

TEST_CASE_FIXTURE(Walls, "no input takes the player or a shot across anything solid") {
  Random random(13);
  int hops = 0;
  int shots = 0;
  for (int trial = 0; trial < 30; ++trial) {
    const std::string rows = randomRows(random, {9, 9}, 0.55, "111ddd??tuabcpGRkk");
    CAPTURE(rows);
    Play play(kLegend + rows);
    Game& game = play.game;
    Input input;
    for (int i = 0; i < 2000; ++i) {
      vary(input, game, random);
      // One move at a time, so that the path is one line.
      Input taken = input;
      if (input.hop != glm::ivec2(0)) taken.forward = taken.right = 0;
      const glm::dvec2 before = game.player.pose.position;
      step(game, play.level, taken);
      const glm::dvec2 after = game.player.pose.position;
      hops += glm::distance(before, after) > 0.5 ? 1 : 0;
      // A step to the next cell may go round the end of something.
      const std::array<glm::dvec2, 3> bends{before, {before.x, after.y}, {after.x, before.y}};
      bool crossed = before != after && std::ranges::all_of(bends, [&](glm::dvec2 bend) {
                       return crossesSolid(game, play.level, before, bend, true) ||
                              crossesSolid(game, play.level, bend, after, true);
                     });
      if (game.player.firedAt == game.steps - 1 && !game.sparks.empty() &&
          game.sparks.back().struckAt == game.player.firedAt) {
        ++shots;
        crossed = crossed || crossesSolid(game, play.level, after, game.sparks.back().place, false);
      }
      if (crossed) FAIL(fmt::format("at step {}, {}", i, poseArgument(game.player.pose)));
    }
  }
  CHECK(hops > 500);
  CHECK(shots > 1000);
}

TEST_CASE_FIXTURE(Walls, "nothing passes between the two halves of a level with a barrier") {
  Random random(17);
  for (int trial = 0; trial < 24; ++trial) {
    const bool hasGrates = trial % 4 == 0;
    const std::string rows = dividedRows(random, hasGrates ? "R" : "LGMH");
    CAPTURE(rows);
    Play play(kLegend + rows);
    Game& game = play.game;
    const auto isBeyond = [](const auto& entry) { return entry.first.x >= 6; };
    Input input;
    bool sealed = true;
    for (int i = 0; i < 4000 && sealed; ++i) {
      vary(input, game, random);
      step(game, play.level, input);
      sealed = game.player.pose.position.x < 6.5 &&
               std::ranges::all_of(
                   game.enemies,
                   [&](const Enemy& enemy) {
                     const bool far = enemy.home.x > 6;
                     return far == (enemy.feet.x > 6.5) && (!far || hasGrates || enemy.wounds == 0);
                   });
    }
    CHECK(sealed);
    CHECK(std::ranges::none_of(game.pushWalls, isBeyond));
    CHECK((hasGrates || game.player.health == kFullHealth));
  }
}

}  // namespace cub::test
