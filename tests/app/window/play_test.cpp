#include <doctest/doctest.h>

#include "app/window/window.hpp"
#include "desktop.hpp"

namespace cub::test {
namespace {

constexpr Pose kStart{{2.5, 2.5}, 0};

}  // namespace

TEST_CASE_FIXTURE(Desktop, "W A S D walk to each wall, the arrows turn, and Esc quits") {
  launch();
  REQUIRE(shows(kStart));
  for (const auto& [key, position] : {std::pair{"w", glm::dvec2(2.5, 1.2)},
                                      {"d", {3.8, 1.2}},
                                      {"s", {3.8, 3.8}},
                                      {"a", {1.2, 3.8}}}) {
    xdotool({"keydown", key});
    REQUIRE(shows({position, 0}));
    xdotool({"keyup", key});
  }
  xdotool({"keydown", "Right"});
  CHECK(eventually([&] { return screenshot()[{160, 120}].b == kFaceEast; }));
  xdotool({"keyup", "Right", "key", "Escape"});
  const Finished finished = game().finish();
  CHECK(finished.status == 0);
  CHECK(finished.err.empty());
}

TEST_CASE_FIXTURE(Desktop, "it follows a resize, and survives minimising") {
  launch();
  xdotool({"windowsize", "--sync", window(), "501", "203"});
  CHECK(shows(kStart));
  CHECK(screenshot().size() == glm::ivec2(501, 203));

  // The key is released while another window has the focus.
  xdotool(
      {"keydown", "Left", "sleep", "0.2", "windowminimize", "--sync", window(), "keyup", "Left"});
  xdotool({"windowactivate", "--sync", window()});
  CHECK(stillPicture()[{250, 202}] == kFloor);
}

TEST_CASE_FIXTURE(Desktop, "it quits by the close button" * doctest::test_suite("x11")) {
  launch();
  run(onScreen({"wmctrl", "-c", "cub3D"}));
  CHECK(game().finish().status == 0);
}

TEST_CASE_FIXTURE(Desktop, "on a dense screen the window has more pixels, all drawn" *
                               doctest::test_suite("linux x11")) {
  save("dpi", "Xft.dpi: 192\n");
  REQUIRE(run(onScreen({"xrdb", "-nocpp", "-merge", "dpi"})).status == 0);
  launch();
  CHECK(shows(kStart));
  CHECK(screenshot().size() == glm::ivec2(640, 480));
}

TEST_CASE_FIXTURE(Desktop, "R is clamped to the screen" * doctest::test_suite("x11")) {
  save("map.cub", "R 99999 100\n" + roomMap());
  launch({"map.cub"});
  CHECK(screenshot().width() <= 1024);
  CHECK(screenshot().height() == 100);
}

TEST_CASE("a window may fill a dense screen, whether its mode is in pixels or points") {
  CHECK(largestWindow({2880, 1800}, {2, 2}, platform::System::Windows) == glm::ivec2(1440, 900));
  CHECK(largestWindow({1440, 900}, {2, 2}, platform::System::MacOs) == glm::ivec2(1440, 900));
}

TEST_CASE_FIXTURE(Desktop, "a key pressed with the desktop's own modifier is not play") {
  launch({"map.cub", "--size", "320x240", "--look", "classic", "--record", "walk"});
  REQUIRE(shows(kStart));
  xdotool({"key", "super+q", "sleep", "0.2", "key", "e"});
  REQUIRE(eventually([] { return contains(readFile("walk"), "use"); }));
  CHECK_FALSE(contains(readFile("walk"), "fire"));
}

TEST_CASE_FIXTURE(Desktop, "a screenshot goes to Pictures if the working directory takes none" *
                               doctest::test_suite("linux")) {
  makeFolder("Pictures");
  launchFromShell(R"(export HOME=$PWD; cd /proc; exec "$0" "$HOME/map.cub" --size 320x240)");
  xdotool({"key", "F12"});
  CHECK(eventually([] { return isRegularFile("Pictures/cub3D-0001.png"); }));
}

TEST_CASE_FIXTURE(Desktop, "a driver without OpenGL 3.3 gets a clear message") {
  const Finished finished = run(onScreen({"MESA_GL_VERSION_OVERRIDE=2.1", program(), "map.cub"}));
  CHECK(finished.status == 1);
  CHECK(finished.err.starts_with("Error\nOpenGL 3.3 is not available"));
}

TEST_CASE_FIXTURE(Desktop, "F2 cycles GPU, reference, split and difference") {
  constexpr Rgba kGreen{0, 255, 0, 255};
  edit("shaders/shading/shade.glsl", "return colour;", "return vec3(0, 1, 0);");
  launch();
  REQUIRE(showsPixel({310, 235}, kGreen));
  xdotool({"key", "F2"});
  CHECK(showsPixel({10, 235}, kFloor));
  xdotool({"key", "F2"});
  CHECK(showsPixel({10, 235}, kGreen));
  CHECK(showsPixel({310, 235}, kFloor));
  xdotool({"key", "F2"});
  CHECK(showsPixel({310, 235}, {255, 48, 64, 255}));
  xdotool({"key", "F2"});
  CHECK(showsPixel({310, 235}, kGreen));
}

}  // namespace cub::test
