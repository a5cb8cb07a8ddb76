#include <doctest/doctest.h>

#include "game/simulation/carry_over.hpp"
#include "game/simulation/hazards.hpp"
#include "game/simulation/score.hpp"
#include "support/play.hpp"

namespace cub::test {

TEST_CASE_FIXTURE(Walls, "a locked door opens only to its own key") {
  Play play(
      "cell a item key=red\ncell b item key=blue\ncell L door "
      "key=blue\n11111111\n1b0EaL01\n11111111");
  CHECK(play.act("forward 3; use; wait 1; forward 2", Cue::Locked) == 1);
  CHECK(play.game.player.pose.position.x < 5.5);
  CHECK(play.act("back 4; forward 4; use; wait 1; forward 2", Cue::Key) == 1);
  CHECK(play.game.player.pose.position.x > 6);
}

TEST_CASE_FIXTURE(Walls, "health is left until it is needed, and never passes full") {
  Play play("cell h item health=50\ncell x floor harm=30\ncell t item\n1111111\n1Ehtx01\n1111111");
  play.act("forward 4");
  CHECK(play.game.player.health == 70);
  CHECK(scoreOf(play.game, play.level).treasures == 1);
  CHECK(play.game.collection.size() == 1);
  play.act("back 3");
  CHECK(play.game.player.health == 90);
}

TEST_CASE_FIXTURE(Walls, "a trap harms only while it shows its second half") {
  const std::string map = "cell ^ trap fps=4 harm=10\n11111\n1E^01\n11111";
  CHECK(Play(map).act("forward 2", Cue::Hurt) == 0);
  CHECK(Play(map).act("wait 1; forward 2", Cue::Hurt) == 1);
  CHECK(Play(map).act("forward 1; wait 3.7", Cue::Hurt) == 4);
}

TEST_CASE_FIXTURE(Walls, "an exit wins and names the next map, once its guard is dead") {
  save("two.cub", roomMap());
  Play play(
      "cell X exit next=two.cub\ncell g enemy guard=yes sight=0 health=1\n111111\n1g0EX1\n111111");
  play.act("forward 2");
  CHECK(play.game.ending == Ending::None);
  CHECK(play.act("turn 180; fire; back 2", Cue::Gate) == 1);
  CHECK(play.game.ending == Ending::Won);
  CHECK(nextMap(play.game, play.level) == "two.cub");
  CHECK(scoreOf(play.game, play.level).slain == 1);
}

TEST_CASE_FIXTURE(Walls, "a portal leads into neither a shut gate nor a pushed wall") {
  Play gate(
      "cell P portal\ncell X exit\ncell g enemy guard=yes sight=0\n1P1P111\n1N1X0g1\n1111111");
  CHECK(gate.act("forward 2", Cue::Portal) == 0);
  Play wall("cell P portal\ncell ? secret\n1P11P11\n1E?0001\n1111111");
  wall.act("use; wait 3");
  CHECK(wall.game.types.typeAt(wall.level, {3, 1}).isBlock());
  CHECK(!wall.game.types.typeAt(wall.level, {4, 1}).isBlock());
}

TEST_CASE_FIXTURE(Walls, "faults in a level's game rules are located") {
  const auto faults = [](const std::string& text) { return faultsOf(kHeader + text); };
  CHECK(faults("cell L door key=red\n1111\n1EL1\n1111") == "key-missing 10:3");
  CHECK(faults("cell X exit next=gone.cub\n1111\n1EX1\n1111") == "next-missing 8:18");
  CHECK(faults("cell k enemy facing=up\n1111\n1Ek1\n1111") == "legend-property 8:21");
  CHECK(faults("cell k enemy health=1.5\n1111\n1Ek1\n1111") == "legend-property 8:21");
  CHECK(faults("cell k enemy image=1,2,3\n1111\n1Ek1\n1111") == "legend-property 8:20");
  CHECK(faults("cell k item light=1,2,3\n1111\n1Ek1\n1111") == "legend-property 8:19");
  CHECK(faults("cell k enemy image=builtin:barrel\n1111\n1Ek1\n1111") == "image-sheet 8:6");
  Random random(1);
  CHECK(contains(faults("cell k enemy\n" + randomRows(random, {70, 70}, 1, "k")), "limit-enemies"));
}

}  // namespace cub::test
