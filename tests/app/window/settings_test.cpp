#include <doctest/doctest.h>

#include <csignal>

#include "desktop.hpp"

namespace cub::test {
namespace {

constexpr const char* kFile = "cub3D/settings.toml";

struct SettingsFile : Desktop {
  void enterTheRoom() {
    launch();
    REQUIRE(shows({{2.5, 2.5}, 0}));
    bare = screenshot()[kInTheMinimap];
  }
  bool showsMinimap(bool shown) const {
    return eventually([&] { return (screenshot()[kInTheMinimap] != bare) == shown; });
  }
  bool showsNotice(bool shown) const {
    return eventually([&] {
      const Rgba corner = screenshot()[{1, 1}];
      return (corner.r > 2 * corner.g && corner.r > 30) == shown;
    });
  }

  static constexpr glm::ivec2 kInTheMinimap{286, 58};
  Rgba bare{};
};

}  // namespace

TEST_CASE_FIXTURE(SettingsFile,
                  "hand edits to the settings take effect live, and outlast a change") {
  enterTheRoom();
  save(kFile, "minimap = true # mine\n[keys]\nminimap = ['K']\n");
  REQUIRE(showsMinimap(true));
  xdotool({"key", "k"});
  CHECK(showsMinimap(false));
  CHECK(endWith(SIGTERM).err.empty());
  CHECK(readFile(kFile) == "minimap = false # mine\n[keys]\nminimap = ['K']\n");
}

TEST_CASE_FIXTURE(SettingsFile,
                  "damaged settings are reported once, and a change waits for the mending") {
  enterTheRoom();
  save(kFile, "minimap = false\nfov =\n");
  REQUIRE(showsNotice(true));
  xdotool({"key", "n"});
  REQUIRE(showsMinimap(true));
  CHECK(readFile(kFile) == "minimap = false\nfov =\n");
  save(kFile, "minimap = false\nfov = 66\n");
  CHECK(eventually([] { return readFile(kFile) == "minimap = true\nfov = 66\n"; }));
  const std::string told = endWith(SIGTERM).err;
  CHECK(contains(told.substr(0, told.find('\n')), "settings.toml:2:"));
  CHECK(told.find("hint:") == told.rfind("hint:"));
}

TEST_CASE_FIXTURE(SettingsFile,
                  "the title screen follows the progress file, and shows if it is damaged") {
  launch({"--size", "320x240"});
  save("cub3D/progress.toml", "[won");
  CHECK(showsNotice(true));
}

}  // namespace cub::test
