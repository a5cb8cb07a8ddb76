#include <doctest/doctest.h>

#include <csignal>

#include "desktop.hpp"

namespace cub::test {
namespace {

struct Title : Desktop {
  bool isNamed(const std::string& title) const {
    return eventually([&] { return titleOf(window()) == title; });
  }
};

}  // namespace

TEST_CASE_FIXTURE(Title, "the title screen leads into the first level, and back") {
  launch({"--size", "320x240"});
  REQUIRE(isNamed("cub3D"));
  xdotool({"key", "Return"});
  REQUIRE(isNamed("cub3D - builtin:1-the-undercroft.cub"));
  // The red of the flask beside the health.
  CHECK(eventually([&] {
    const Rgba flask = screenshot()[{18, 224}];
    return flask.r > 150 && flask.g < 90;
  }));
  xdotool({"key", "p", "sleep", "1", "key", "Up", "Up", "Return"});
  REQUIRE(isNamed("cub3D"));
  xdotool({"key", "Down", "Down", "Down", "Down", "Return"});
  CHECK(isNamed("cub3D - a fresh maze"));
  xdotool({"key", "Escape"});
  const Finished finished = game().finish();
  CHECK(finished.status == 0);
  CHECK(finished.err.empty());
}

TEST_CASE_FIXTURE(Title, "a win from --pose sets no time, but the title screen goes on from it") {
  launch({"builtin:1-the-undercroft.cub", "--pose", "13.5,1.5,0", "--size", "320x240"});
  REQUIRE(eventually([&] { return game().out().starts_with("The undercroft: won"); }));
  REQUIRE(eventually([&] {
    xdotool({"key", "Return", "sleep", "0.3"});
    return contains(titleOf(window()), "2-hall");
  }));
  endWith(SIGTERM);
  CHECK(!contains(readFile("cub3D/progress.toml"), "seconds"));
  launch({"--size", "320x240"});
  xdotool({"key", "Return"});
  CHECK(isNamed("cub3D - builtin:2-hall-of-mirrors.cub"));
}

TEST_CASE_FIXTURE(Title, "a shot in the window is heard through OpenAL's wave writer") {
  save("alsoft.conf", "[general]\ndrivers=wave\nsample-type=int16\n[wave]\nfile=heard.wav\n");
  save("map.cub", kHeader + std::string("cell k enemy sight=0 health=99\n1111\n1Ek1\n1111"));
  launch({"map.cub", "--size", "320x240"}, "ALSOFT_CONF=alsoft.conf");
  const auto isLoud = [] {
    const std::string wave = readFile("heard.wav");
    for (size_t high = 129; high < wave.size(); high += 2) {
      if (std::abs(static_cast<signed char>(wave[high])) > 16) return true;
    }
    return false;
  };
  REQUIRE(eventually(
      [] { return isRegularFile("heard.wav") && readFile("heard.wav").size() > 40'000; }));
  CHECK(!isLoud());
  xdotool({"keydown", "q"});
  CHECK(eventually(isLoud));
}

}  // namespace cub::test
