#include <doctest/doctest.h>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <csignal>

#include "desktop.hpp"

namespace cub::test {
namespace {

struct Recorded : Desktop {
  /// Returns with W still held.
  void walkToTheWall() {
    fs::remove("walk");
    launch({"map.cub", "--size", "320x240", "--look", "classic", "--record", "walk"});
    xdotool({"keydown", "w"});
    REQUIRE(shows({{2.5, 1.2}, 0}));
  }

  static double replayedY() {
    return nlohmann::json::parse(cub3D({"replay", "map.cub", "walk", "--json"}).out).at("y");
  }
};

}  // namespace

TEST_CASE_FIXTURE(Recorded, "Ctrl-C, SIGTERM and SIGHUP quit: playing, paused or minimised" *
                                doctest::test_suite("linux")) {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    CAPTURE(signal);
    walkToTheWall();
    xdotool({"keyup", "w"});
    if (signal == SIGTERM) xdotool({"key", "p"});
    if (signal == SIGHUP) xdotool({"windowminimize", "--sync", window()});
    kill(game().id(), signal);  // A request often comes twice.
    const Finished finished = endWith(signal);
    CAPTURE(finished.err);
    CHECK(finished.status == 0);
    CHECK(finished.out.starts_with("recorded walk, ending at 2.5,1.2"));
    CHECK(replayedY() == doctest::Approx(1.2));
  }
}

TEST_CASE_FIXTURE(Recorded, "after kill -9 in one long held key, the recording plays to the end") {
  walkToTheWall();
  endWith(SIGKILL);
  CHECK(replayedY() == doctest::Approx(1.2));
  CHECK(std::ranges::count(readFile("walk"), '\n') <= 2);
}

TEST_CASE_FIXTURE(Recorded, "a run that fails before play leaves no recording") {
  const Finished finished =
      run(onScreen({"MESA_GL_VERSION_OVERRIDE=2.1", program(), "map.cub", "--record", "walk"}));
  CHECK(finished.status == 1);
  CHECK(!fs::exists("walk"));
}

TEST_CASE_FIXTURE(Desktop,
                  "under nohup the game outlives its terminal" * doctest::test_suite("linux")) {
  launchFromShell(R"(exec nohup "$0" map.cub --size 320x240 --look classic)");
  kill(game().id(), SIGHUP);
  xdotool({"keydown", "w"});
  CHECK(shows({{2.5, 1.2}, 0}));
  CHECK(game().isRunning());
}

TEST_CASE_FIXTURE(Desktop, "output that nobody reads neither ends the game nor fails it") {
  save("map.ber", "1111111\n1PC00E1\n1111111\n");
  for (const char* output : {"2>&1 | true", ">&- 2>&-", ">/dev/full 2>&1"}) {
    CAPTURE(output);
    fs::remove("walk");
    launchFromShell(fmt::format(
        R"({{ "$0" map.ber --size 320x240 --record walk; echo $? >status; }} {})", output));
    xdotool({"key", "d", "d", "d", "d"});
    CHECK(eventually([] { return cub3D({"replay", "map.ber", "walk"}).out.starts_with("won"); }));
    xdotool({"key", "Escape"});
    game().finish();
    CHECK(readFile("status") == "0\n");
  }
}

}  // namespace cub::test
