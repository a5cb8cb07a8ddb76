#include "game/replay/recording.hpp"

#include <doctest/doctest.h>

#include "support/play.hpp"

namespace cub::test {

TEST_CASE_FIXTURE(Scratch,
                  "a recording on disk is the whole script so far, a line for each input") {
  Random random(3);
  Recording recording("walk");
  Script played;
  Input input;
  for (int frame = 0; frame < 300; ++frame) {
    for (int steps = 1 + random.below(9); steps > 0; --steps) {
      if (random.chance(0.03)) input = {.turn = random.between(-9, 9), .fire = random.chance(0.5)};
      recording.add(input);
      record(played, input);
    }
    recording.save();
    REQUIRE(readFile("walk") == scriptText(played));
  }
}

TEST_CASE_FIXTURE(Scratch, "a recording is refused early, and leaves no file until it has a step") {
  CHECK(faultFrom([] { return Recording("absent/walk"); }).code == "write-failed");
  Recording recording("walk");
  recording.finish();
  CHECK(fs::is_empty("."));

  save("walk", "mine");
  CHECK(faultFrom([] { return Recording("walk"); }).code == "file-exists");
  recording.add({});
  CHECK(faultFrom([&] { recording.save(); }).code == "file-exists");
  CHECK(readFile("walk") == "mine");
  fs::remove("walk");
  recording.finish();
  CHECK(readFile("walk") == "hold 1\n");
}

TEST_CASE_FIXTURE(Walls, "a script that is played unstored ends the same, or takes no step") {
  const std::string script = "run on\nforward 1.3\nturn 50\nStep West\nrun off\nhold 9 right=1";
  const Level level = levelOf(kHeader + emptyRows({9, 9}));
  Game game = startGame(level);
  CHECK(faultFrom([&] { playScript(game, level, "s", script + "\nfly"); }).place.line == 7);
  CHECK(game.steps == 0);
  playScript(game, level, "s", script);
  Game stored = startGame(level);
  runScript(stored, level, parseScript("s", script));
  CHECK(game == stored);
}

}  // namespace cub::test
