#include <doctest/doctest.h>

#include "desktop.hpp"

namespace cub::test {

TEST_CASE_FIXTURE(Desktop, "coming back to the window neither turns the view nor fires" *
                               doctest::test_suite("x11")) {
  const Process other(onScreen({"display", "-geometry", "+0+0", "north.png"}));
  const Arguments leave{"search",      "--sync",         "--onlyvisible", "--name",
                        "ImageMagick", "windowactivate", "--sync"};
  xdotool(leave);
  launch({"map.cub", "--size", "320x240", "--look", "classic", "--record", "walk"});
  REQUIRE(shows({{2.5, 2.5}, 0}));
  const auto act = [&](const Arguments& actions) {
    xdotool(actions);
    pause(0.7);
  };
  const Arguments pointInside{"mousemove", "--window", window(), "20", "3"};
  const Arguments pointOutside{"mousemove", "5", "700"};
  const Arguments activate{"windowactivate", "--sync", window()};

  for (const Arguments& actions : {leave, pointInside, {"click", "1"}}) act(actions);
  for (const Arguments& actions : {leave, pointOutside, activate}) act(actions);
  for (const Arguments& actions : {{"windowminimize", "--sync", window()}, pointOutside, activate})
    act(actions);
  for (const Arguments& actions : {{"key", "p"}, pointOutside, {"key", "p"}}) act(actions);
  for (const Arguments& actions : {{"key", "p"}, pointInside, {"mousedown", "1", "key", "p"}})
    act(actions);

  const auto records = [&](const char* input, const Arguments& actions) {
    return eventually([&] {
      xdotool(actions);
      return contains(readFile("walk"), input);
    });
  };
  REQUIRE(records("use", {"mouseup", "1", "key", "e"}));
  CHECK(!contains(readFile("walk"), "fire"));
  CHECK(!contains(readFile("walk"), "="));
  CHECK(records("fire", {"click", "1"}));
  CHECK(records("turn=", {"mousemove_relative", "9", "0"}));
}

}  // namespace cub::test
