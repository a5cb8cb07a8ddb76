#include "game/simulation/enemies.hpp"

#include <doctest/doctest.h>

#include "game/simulation/carry_over.hpp"
#include "support/play.hpp"

namespace cub::test {

TEST_CASE_FIXTURE(Walls, "an enemy notices what is before it, not behind it or out of sight") {
  CHECK(Play("cell k enemy facing=west\n1111111\n1E000k1\n1111111").act("wait 1", Cue::Notice) ==
        1);
  CHECK(Play("cell k enemy facing=east\n1111111\n1E000k1\n1111111").act("wait 1", Cue::Notice) ==
        0);
  CHECK(Play("cell k enemy facing=west\n1111111\n1E0D0k1\n1111111").act("wait 1", Cue::Notice) ==
        0);
  CHECK(Play("cell k enemy facing=west sight=3\n1111111\n1E000k1\n1111111")
            .act("wait 1", Cue::Notice) == 0);
  CHECK(Play("cell k enemy facing=west\ncell g glass\n1111111\n1E0g0k1\n1111111")
            .act("wait 1", Cue::Notice) == 1);
}

TEST_CASE_FIXTURE(Walls, "a patrol goes round its corridor and back to where it began") {
  Play play(
      "cell k enemy facing=east patrol=yes speed=2\n1111111\n1k001N1\n1010111\n1000111\n1111111");
  play.act("wait 4");
  CHECK(cellOf(play.game.enemies[0].feet) == glm::ivec2(3, 3));
  play.act("wait 4");
  CHECK(cellOf(play.game.enemies[0].feet) == glm::ivec2(1, 1));
}

TEST_CASE_FIXTURE(Walls, "a shot brings an enemy round corners and through a door, to kill") {
  Play play("cell k enemy damage=40\n111111\n1W0001\n1111D1\n11k001\n111111");
  CHECK(play.act("fire; wait 5", Cue::DoorOpen) == 1);
  CHECK(play.act("wait 10", Cue::Death) == 1);
  CHECK(play.game.ending == Ending::Lost);
  play.act("restart");
  CHECK(play.game.player.health == kFullHealth);
  CHECK(cellOf(play.game.enemies[0].feet) == glm::ivec2(2, 3));
}

TEST_CASE_FIXTURE(Walls, "an enemy follows through a portal") {
  Play play("cell k enemy\ncell P portal\n111111111\n1W0P1P001\n1111111k1\n111111111");
  CHECK(play.act("fire; wait 6", Cue::Hurt) > 0);
}

TEST_CASE_FIXTURE(Walls, "an enemy at a portal's far mouth holds the player on this side") {
  Play play("cell k enemy sight=0\ncell P portal\n1P111P1\n10111k1\n1N11101\n1111111");
  CHECK(play.act("forward 3", Cue::Portal) == 0);
}

TEST_CASE_FIXTURE(Walls, "locks, glass, ledges and traps hold an enemy back") {
  for (const char* barrier : {"door key=a", "glass", "grate", "floor height=0.375", "trap"}) {
    CAPTURE(barrier);
    Play play("cell k enemy facing=west\ncell a item key=a\ncell x " + std::string(barrier) +
              "\n11111111\n1aW0x0k1\n11111111");
    play.act("fire; wait 6");
    CHECK(play.game.enemies[0].feet.x > 5);
    CHECK(play.game.player.health == kFullHealth);
  }
}

TEST_CASE_FIXTURE(Walls, "stepping back from a raised sword saves the player") {
  Play play("cell k enemy facing=west\n11111111\n1000E0k1\n11111111");
  while (play.game.enemies[0].state != EnemyState::WindingUp && play.game.steps < 600)
    play.act("hold 1");
  CHECK(play.act("back 1.4", Cue::Swing) == 1);
  CHECK(play.game.player.health == kFullHealth);
}

TEST_CASE_FIXTURE(Walls, "a missile hurts one who stands, and bursts past one who steps aside") {
  const std::string map =
      "cell k enemy facing=west speed=0 throws=builtin:ember "
      "damage=7\n11111111\n1E0000k1\n10000001\n11111111";
  Play stands(map);
  stands.act("wait 2.2");
  CHECK(stands.game.player.health == 93);
  Play dodges(map);
  while (dodges.game.missiles.empty() && dodges.game.steps < 600) dodges.act("hold 1");
  CHECK(dodges.act("right 1; wait 1", Cue::Burst) == 1);
  CHECK(dodges.game.player.health == kFullHealth);
}

TEST_CASE_FIXTURE(Walls, "an enemy is in the player's way until it is dead") {
  Play play("cell k enemy sight=0 health=1\n1111111\n1E0k001\n1111111");
  play.act("forward 4");
  CHECK(play.game.player.pose.position.x < 3.1);
  play.act("fire; forward 4");
  CHECK(play.game.player.pose.position.x > 5);
}

TEST_CASE_FIXTURE(Walls, "no crowd and no input puts an enemy or the player in a wall") {
  Random random(9);
  for (int round = 0; round < 12; ++round) {
    Play play(
        "cell k enemy damage=0 speed=6 patrol=yes health=9\ncell m enemy damage=0 size=2 "
        "throws=1,2,3\n"
        "cell ? secret\ncell M mirror\ncell h floor height=0.25\ncell d door shuts=0.2\n" +
        randomRows(random, {14, 12}, 0.5, "11kkkm?Mhd"));
    bool sound = true;
    for (int i = 0; i < 900; ++i) {
      step(play.game, play.level,
           {.forward = 1,
            .turn = random.between(-20, 24),
            .run = true,
            .use = random.chance(0.1),
            .fire = true});
      sound = sound &&
              !play.game.types.typeAt(play.level, cellOf(play.game.player.pose.position)).isBlock();
      for (const Enemy& enemy : play.game.enemies)
        sound = sound && (!enemy.isAlive() ||
                          !play.game.types.typeAt(play.level, cellOf(enemy.feet)).isBlock());
    }
    CHECK(sound);
  }
}

TEST_CASE_FIXTURE(Walls,
                  "a reload keeps wounds, the dead and what was picked up, and adds newcomers") {
  const std::string legend = "cell k enemy health=1 facing=west\ncell a item ammo=5\n";
  Play play(legend + "1111111\n1Ea0k01\n1111111");
  play.act("forward 1; fire");
  const Level edited = levelOf(kHeader + legend + "1111111\n1Ea0kk1\n1111111");
  const Game carried = carryOver(play.game, edited);
  CHECK(carried.player.ammo == 16);
  CHECK(carried.collection.size() == 1);
  CHECK(!carried.enemies[0].isAlive());
  CHECK(carried.enemies[1].isAlive());
}

}  // namespace cub::test
