#include <doctest/doctest.h>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "desktop.hpp"

namespace cub::test {

TEST_CASE_FIXTURE(Desktop, "a recorded walk through a door replays to the same place") {
  save("map.cub", kHeader + std::string("11111\n10001\n11D11\n10N01\n11111"));
  launch({"map.cub", "--size", "320x240", "--look", "classic", "--record", "walk"});
  xdotool({"keydown", "w"});
  REQUIRE(eventually([&] { return screenshot()[{160, 4}] != kCeiling; }));
  xdotool({"key", "e"});
  REQUIRE(shows({{2.5, 1.2}, 0}));
  xdotool({"mousemove_relative", "120", "80", "key", "f", "sleep", "0.5", "keyup", "w", "key",
           "Escape"});
  const std::string told = game().finish().out;

  const auto result = nlohmann::json::parse(cub3D({"replay", "map.cub", "walk", "--json"}).out);
  CHECK(result["heading"] > 10);
  CHECK(result["pitch"] < -5);
  const Pose replayed{
      {result["x"].get<double>(), result["y"].get<double>()}, result["heading"], result["pitch"]};
  CHECK(told == fmt::format("recorded walk, ending at {}\n", poseArgument(replayed)));
  CHECK(run(onScreen({program(), "map.cub", "--record", "walk"})).status == 1);
}

TEST_CASE_FIXTURE(
    Desktop, "P stops the game, N keeps its setting, M shows the map, and F12 replaces nothing") {
  constexpr Pose kStart{{2.5, 2.5}, 0};
  save("cub3D-0001.png", "mine");
  launch();
  REQUIRE(shows(kStart));
  xdotool({"key", "p"});
  REQUIRE(eventually([&] { return screenshot()[{0, 0}] != kCeiling; }));
  xdotool({"keydown", "w", "sleep", "0.3", "keyup", "w", "sleep", "0.2", "key", "p"});
  CHECK(shows(kStart));

  xdotool({"key", "m"});
  CHECK(showsPixel({160, 120}, {255, 76, 56, 255}));  // The player's arrow.
  xdotool({"key", "m"});
  CHECK(showsPixel({286, 33}, kCeiling));
  xdotool({"key", "n"});
  CHECK(eventually([&] { return screenshot()[{286, 33}] != kCeiling; }));

  xdotool({"key", "F12", "key", "Escape"});
  CHECK(game().finish().status == 0);
  CHECK(readFile("cub3D-0001.png") == "mine");
  CHECK(loadImage("cub3D-0002.png").size() == glm::ivec2(320, 240));
  CHECK(contains(readFile("cub3D/settings.toml"), "minimap = true"));
}

}  // namespace cub::test
