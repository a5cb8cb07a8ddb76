#include <doctest/doctest.h>

#include "game/campaign/progress.hpp"
#include "support/play.hpp"

namespace cub::test {

TEST_CASE("each level's walkthrough wins it, finds all that it hides, and leads to the next") {
  const std::vector<Chapter> all = chapters();
  REQUIRE(all.size() == 5);
  for (size_t index = 0; index < all.size(); ++index) {
    CAPTURE(all[index].file);
    const Level level = levelOrFailure(loadLevel(all[index].file));
    const fs::path script =
        fs::path(SOURCE_FOLDER "/maps/" + all[index].file.substr(kBuiltinPrefix.size()))
            .replace_extension(".replay");
    Game game = startGame(level);
    runScript(game, level, parseScript(script.string(), readFile(script)));
    CHECK(game.ending == Ending::Won);
    CHECK(scoreOf(game, level).secrets == level.rules.secrets);
    CHECK(scoreOf(game, level).treasures == level.rules.treasures);
    CHECK(nextMap(game, level) == (index + 1 < all.size() ? all[index + 1].file : ""));
    CHECK(all[index].label.substr(3) == level.rules.title);
  }
}

TEST_CASE("the walkthroughs of 0.1.0 still win the maps of 0.1.0") {
  int won = 0;
  for (const auto& entry : fs::directory_iterator(SOURCE_FOLDER "/tests/released/0.1.0")) {
    const fs::path& map = entry.path();
    if (map.extension() != ".cub") continue;
    const Level level = levelOrFailure(loadLevel(map.string()));
    Game game = startGame(level);
    runScript(game, level, parseScript("", readFile(fs::path(map).replace_extension(".replay"))));
    won += game.ending == Ending::Won ? 1 : 0;
  }
  CHECK(won == 5);
}

TEST_CASE("the level author's guide ends in a level that can be won") {
  const std::string guide = readFile(SOURCE_FOLDER "/docs/making-a-level.md");
  const auto blockAt = [&](size_t fence) {
    const size_t start = guide.find('\n', fence) + 1;
    return guide.substr(start, guide.find("```", start) - start);
  };
  const std::string first = blockAt(guide.find("```cub"));
  const Level level = levelOf(first.substr(0, first.find("111")) + blockAt(guide.rfind("```cub")));
  Game game = startGame(level);
  runScript(
      game, level,
      parseScript("", "forward 1\nright 2\nleft 2\nforward 1\nuse\nhold 120 fire\nforward 4"));
  CHECK(game.ending == Ending::Won);
}

TEST_CASE_FIXTURE(Scratch, "progress keeps the best of each figure, and whatever else it holds") {
  const std::vector<Chapter> all = chapters();
  save("progress.toml", "\xEF\xBB\xBFmine = 7\r\n");
  CHECK(nextChapter(all, loadProgress("progress.toml")).file == all[0].file);
  recordWin("progress.toml", all[0].file, {90.5, 3, 1, 2});
  recordWin("progress.toml", all[0].file, {120, 9, 0, 0});
  const Progress progress = loadProgress("progress.toml");
  CHECK(progress.best.at(all[0].file) == Score{90.5, 9, 1, 2});
  CHECK(nextChapter(all, progress).file == all[1].file);
  CHECK(contains(readFile("progress.toml"), "mine = 7"));
}

TEST_CASE_FIXTURE(Scratch, "damaged progress is reported and never overwritten") {
  for (const char* text : {"[won", "won = 3", "[won]\na = 3", "[won.a]\nseconds = 'x'"}) {
    save("progress.toml", text);
    CHECK(loadProgress("progress.toml").faults.at(0).code == "progress-damaged");
    CHECK(faultFrom([] { recordWin("progress.toml", "b", {1}); }).code == "progress-damaged");
    CHECK(readFile("progress.toml") == text);
  }
}

}  // namespace cub::test
