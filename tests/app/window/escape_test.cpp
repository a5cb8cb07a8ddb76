#include <doctest/doctest.h>

#include <algorithm>

#include "desktop.hpp"

namespace cub::test {
namespace {

constexpr Pose kEscapeStart{{2.5, 2.5}, 0};

struct Escape : Desktop {
  /// The pause menu dims the ceiling.
  bool isPaused() const {
    return eventually([&] {
      const Rgba corner = screenshot()[{319, 0}];
      return corner != kCeiling && corner.b > kCeiling.b / 2;
    });
  }

  /// Presses keys, and returns the picture that they lead to.
  Image after(Arguments keys) const {
    const Image before = stillPicture();
    keys.insert(keys.begin(), "key");
    xdotool(keys);
    REQUIRE(eventually([&] { return screenshot() != before; }));
    return stillPicture();
  }

  bool comesBackTo(const Image& picture) const {
    xdotool({"key", "Escape"});
    return eventually([&] { return screenshot() == picture; });
  }
};

}  // namespace

TEST_CASE_FIXTURE(Escape, "on a plain map Esc closes a page, the menu and the map, then quits") {
  launch();
  REQUIRE(shows(kEscapeStart));
  const Image room = stillPicture();
  const Image map = after({"m"});
  after({"p"});
  const Image menu = after({"Down"});
  const Image controls = after({"Return"});
  after({"Return"});  // It listens for a key to bind.
  for (const Image& outer : {controls, menu, map, room}) REQUIRE(comesBackTo(outer));
  xdotool({"key", "Escape"});
  CHECK(game().finish().status == 0);
}

TEST_CASE_FIXTURE(Escape, "Esc closes the colour picker, and then the developer panel") {
  edit("shaders/shading/shade.glsl", "return colour;", "return colour * uTint;");
  edit("shaders/shading/shade.glsl", "\nvec3 ", "\nuniform vec3 uTint = vec3(1);\nvec3 ");
  launch({"map.cub", "--size", "640x480", "--look", "classic", "--shaders", "shaders"});
  const auto showsHues = [&] {
    const Image seen = screenshot();
    return std::ranges::any_of(seen.values(),
                               [](Rgba c) { return c.r > 230 && c.g < 20 && c.b > 230; });
  };
  constexpr glm::ivec2 kSwatch{249, 335};
  xdotool({"key", "F1"});
  REQUIRE(showsPixel(kSwatch, Rgba(255)));
  xdotool({"mousemove", "--window", window(), std::to_string(kSwatch.x), std::to_string(kSwatch.y),
           "sleep", "0.5", "mousedown", "1", "sleep", "0.5", "mouseup", "1"});
  REQUIRE(eventually(showsHues));
  xdotool({"key", "Escape", "mousemove_relative", "40", "40"});  // Weston's cursor would show.
  CHECK(eventually([&] { return !showsHues(); }));
  CHECK(showsPixel(kSwatch, Rgba(255)));
  xdotool({"key", "Escape"});
  CHECK(shows(kEscapeStart));
}

TEST_CASE_FIXTURE(Escape, "in a level with game rules Esc toggles the pause menu") {
  save("map.cub", kHeader + ("cell k enemy\n111\n1k1\n111\n" + emptyRows({9, 9})));
  launch();
  for (int round = 0; round < 2; ++round) {
    REQUIRE(showsPixel({319, 0}, kCeiling));
    xdotool({"key", "Escape"});
    REQUIRE(isPaused());
    xdotool({"key", "Escape"});
  }
  CHECK(game().isRunning());
}

TEST_CASE_FIXTURE(Escape,
                  "Escape is the key that the layout says it is" * doctest::test_suite("x11")) {
  const std::string corner = "09";  // X's codes for the two places.
  const std::string capsLock = "66";
  launch();
  REQUIRE(shows(kEscapeStart));
  xdotool({"key", "z"});  // The first key from xdotool brings its own layout.
  REQUIRE(run(onScreen({"setxkbmap", "-option", "caps:swapescape"})).status == 0);
  xdotool({"key", corner, corner, "p"});
  REQUIRE(isPaused());
  xdotool({"key", capsLock});
  CHECK(shows(kEscapeStart));
  xdotool({"key", capsLock});
  CHECK(game().finish().status == 0);
}

}  // namespace cub::test
