#include <doctest/doctest.h>

#include <future>

#include "app/controls/settings.hpp"
#include "game/campaign/progress.hpp"
#include "support/scratch.hpp"

namespace cub::test {

TEST_CASE_FIXTURE(Scratch, "saving one setting keeps hand edits made since the file was read") {
  save("settings.toml", "fov = 80\nminimap = true\n");
  const Settings before = loadSettings("settings.toml").settings;
  save("settings.toml", "fov = 100  # wider\nminimap = true\nlater = 0.123456789012345\n");
  Settings after = before;
  after.minimap = false;
  saveChanges("settings.toml", before, after);
  CHECK(readFile("settings.toml") ==
        "fov = 100  # wider\nminimap = false\nlater = 0.123456789012345\n");
}

TEST_CASE_FIXTURE(Scratch, "games that each save another setting at once keep them all") {
  Settings all;
  std::vector<std::future<void>> games;
  for (const SwitchSetting& setting : kSwitchSettings) {
    Settings mine;
    mine.*setting.field = all.*setting.field = !(mine.*setting.field);
    games.push_back(
        std::async(std::launch::async, [mine] { saveChanges("settings.toml", {}, mine); }));
  }
  for (std::future<void>& game : games) game.get();
  CHECK(loadSettings("settings.toml").settings == all);
}

TEST_CASE("changes to the file's settings are taken in without undoing the game's own") {
  constexpr auto kJump = static_cast<size_t>(Action::Jump);
  Settings mine{.volume = 0.5};
  bindKey(mine.bindings, kJump, 0, GLFW_KEY_J);
  Settings edited{.fov = 90};
  bindKey(edited.bindings, static_cast<size_t>(Action::Run), 1, GLFW_KEY_J);
  applyChanges(mine, {}, edited);
  edited.volume = 0.5;
  edited.bindings[kJump][0] = 0;  // A key has one action.
  CHECK(mine == edited);
}

TEST_CASE_FIXTURE(Scratch, "settings written by 0.1.0 open whole, and change by one value") {
  const std::string text = readFile(SOURCE_FOLDER "/tests/released/0.1.0/settings.toml");
  save("settings.toml", text);
  Settings expected{
      .fov = 85, .mouseSensitivity = 1.15, .volume = 0.35, .invertMouse = true, .minimap = false};
  expected.bindings[static_cast<size_t>(Action::Jump)] = {GLFW_KEY_SPACE};
  expected.bindings[static_cast<size_t>(Action::Use)] = {GLFW_KEY_E};
  expected.bindings[static_cast<size_t>(Action::Run)] = {GLFW_KEY_BACKSLASH, GLFW_KEY_APOSTROPHE};
  const LoadedSettings loaded = loadSettings("settings.toml");
  CHECK(loaded.faults.empty());
  CHECK(loaded.settings == expected);
  bindKey(expected.bindings, static_cast<size_t>(Action::Left), 1, GLFW_KEY_Z);
  saveChanges("settings.toml", loaded.settings, expected);
  CHECK(readFile("settings.toml") == replaced(text, R"([ "A" ])", R"(["A", "Z"])"));
}

TEST_CASE_FIXTURE(Scratch, "progress written by 0.1.0 opens whole, and its false time gives way") {
  const std::vector<Chapter> all = chapters();
  const std::string text = readFile(SOURCE_FOLDER "/tests/released/0.1.0/progress.toml");
  save("progress.toml", text);
  const Progress progress = loadProgress("progress.toml");
  CHECK(progress.faults.empty());
  CHECK(progress.best.at(all[0].file) == Score{});
  CHECK(progress.best.at(all[1].file) == Score{83.3167, 5, 3, 1});
  recordWin("progress.toml", all[0].file, {61.25});
  CHECK(readFile("progress.toml") == replaced(text, "0.0166667", "61.25"));
}

TEST_CASE_FIXTURE(Scratch, "a win with no score counts as won, and betters nothing") {
  const std::vector<Chapter> all = chapters();
  recordWin("progress.toml", all[0].file, {});
  CHECK(nextChapter(all, loadProgress("progress.toml")).file == all[1].file);
  recordWin("progress.toml", all[0].file, {90.5, 3, 1, 2});
  recordWin("progress.toml", all[0].file, {});
  CHECK(loadProgress("progress.toml").best.at(all[0].file) == Score{90.5, 3, 1, 2});
}

}  // namespace cub::test
