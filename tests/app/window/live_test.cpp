#include <doctest/doctest.h>

#include "core/image/codec.hpp"
#include "desktop.hpp"

namespace cub::test {

TEST_CASE_FIXTURE(Desktop, "a shader broken from the start is shown, waited for, and edited live") {
  edit("shaders/shading/shade.glsl", "return colour;", "return nonsense;");
  launch();
  CHECK(eventually([&] { return contains(game().err(), "return nonsense;"); }));
  CHECK(game().err().starts_with("Error\nshaders/shading/shade.glsl:"));
  CHECK(eventually([&] {
    const Rgba panel = screenshot()[{316, 236}];
    return panel.r > 3 * panel.g;
  }));

  edit("shaders/shading/shade.glsl", "return nonsense;", "return vec3(0, 0, 1);");
  CHECK(showsPixel({316, 236}, {0, 0, 255, 255}));
  CHECK(contains(game().err(), "mended"));
  edit("shaders/shading/shade.glsl", "return vec3(0, 0, 1);", "return colour;");
  CHECK(shows({{2.5, 2.5}, 0}));
}

TEST_CASE_FIXTURE(Desktop,
                  "editing the map and its images keeps the player's place while it fits") {
  constexpr Pose kByTheWall{{3.8, 2.5}, 0};
  launch();
  xdotool({"keydown", "d"});
  REQUIRE(shows(kByTheWall));
  xdotool({"keyup", "d"});

  save("north.png", encodePng(labelledImage({9, 9}, 200)));
  CHECK(shows(kByTheWall));
  // A row and a column more, to the north and west.
  const std::string larger = "111111\n100001\n110001\n100N01\n100001\n111111\n";
  save("map.cub", kHeader + larger);
  CHECK(shows({kByTheWall.position + 1.0, 0}));
  save("map.cub", roomMap());
  CHECK(shows(kByTheWall));
  edit("map.cub", "10N01", "10N00");
  CHECK(eventually([&] { return contains(game().err(), "map.cub:10:5: the map is open"); }));
  CHECK(showsPixel({0, 0}, kCeiling));
  edit("map.cub", "10N00", "10W11");
  CHECK(shows({{2.5, 2.5}, 270}));
}

TEST_CASE_FIXTURE(Desktop, "F1 opens and closes the developer panel") {
  launch();
  REQUIRE(shows({{2.5, 2.5}, 0}));
  const Rgba bare = screenshot()[{18, 20}];
  xdotool({"key", "F1"});
  CHECK(eventually([&] { return screenshot()[{18, 20}] != bare; }));
  xdotool({"key", "F1"});
  CHECK(shows({{2.5, 2.5}, 0}));
}

}  // namespace cub::test
