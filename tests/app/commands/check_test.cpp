#include <doctest/doctest.h>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "support/maps.hpp"
#include "support/process.hpp"

namespace cub::test {

TEST_CASE_FIXTURE(Walls, "check --brief gives a line for each map in a folder, in order") {
  save("maps/b.CUB", roomWith("10N01", "00N00"));
  save("maps/a/deep/x.ber", "11111\n1PCE1\n11111");
  save("maps/c.cub", roomMap());
  save("maps/d.cub", roomWith("north.png", "bad.xpm"));
  save("maps/bad.xpm", "/* XPM */\n\"1 x\"");
  save("maps/rooms", replacedAll(kTwoRooms, '@', "6"));
  save("maps/VERSION", "1 2 3\n");
  fs::create_directory_symlink("..", "maps/a/loop");
  const Finished finished = cub3D({"check", "--brief", "maps"});
  CHECK(finished.out ==
        "maps/a/deep/x.ber: ok, 5x3\n"
        "maps/b.CUB:10:1: the map is open: this cell has no wall to its west (and 1 more)\n"
        "maps/c.cub: ok, 5x5\n"
        "maps/d.cub: maps/bad.xpm:2:4: this is not an XPM header\n"
        "maps/rooms: ok, 2x1\n");
  CHECK(finished.err == "Error\n5 files: 3 ok, 2 refused\n");
  CHECK(finished.status == 1);
  CHECK(cub3D({"check", "--brief", "--lenient", "maps/b.CUB"}).out ==
        "maps/b.CUB: ok, 6x5, 2 guesses\n");
  CHECK(cub3D({"check", "--brief", "--json", "maps"}).status == 2);
}

TEST_CASE_FIXTURE(Walls, "check keeps the order of many files") {
  std::string expected;
  for (int i = 100; i < 700; ++i) {
    save(fmt::format("maps/{}.cub", i), kHeader + emptyRows({i, 3}));
    expected += fmt::format("maps/{0}.cub: ok, {0}x3\n", i);
  }
  CHECK(cub3D({"check", "--no-images", "maps"}).out == expected + "600 files: 600 ok, 0 refused\n");
}

TEST_CASE_FIXTURE(Walls, "check refuses a folder with no maps, or with a map's name") {
  fs::create_directory("empty");
  save("folder.cub/map.cub", roomMap());
  const auto result = nlohmann::json::parse(cub3D({"check", "--json", "empty", "folder.cub"}).out);
  CHECK(result["files"][0]["errors"][0]["code"] == "no-map");
  CHECK(result["files"][1]["errors"][0]["code"] == "not-a-file");
}

TEST_CASE_FIXTURE(Walls, "check --no-images minds the map alone") {
  save("south.png", "no image");
  const std::string text = roomWith("north.png", "absent.xpm");
  save("plain.cub", text);
  save("game.cub", "cell k enemy image=gone.png\ncell t sprite image=east.png frames=2\n" +
                       replaced(text, "10N01", "1kNt1"));
  save("open.cub", replaced(text, "10N01", "10N00"));
  CHECK(cub3D({"check", "plain.cub"}).status == 1);
  CHECK(cub3D({"check", "--no-images", "--strict", "plain.cub"}).status == 0);
  CHECK(cub3D({"check", "--no-images", "game.cub"}).status == 0);
  CHECK(cub3D({"check", "--no-images", "open.cub"}).err.starts_with("Error\nopen.cub:10:5: "));
}

}  // namespace cub::test
