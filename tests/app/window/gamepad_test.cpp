#include <doctest/doctest.h>
#include <linux/input.h>
#include <sys/stat.h>

#include <csignal>
#include <fstream>

#include "desktop.hpp"

namespace cub::test {
namespace {

constexpr const char* kMappingsFile = "cub3D/gamecontrollerdb.txt";
constexpr const char* kMapping =
    "03000000b3c000000dd0000001000000,Pretend, Ltd.,a:b0,leftx:a0,lefty:a1,platform:Linux,";

struct UnknownPad : Desktop {
  UnknownPad() {
    makeFolder("input");
    mkfifo("input/event0", 0600);
    events.open("input/event0", std::ios::in | std::ios::out | std::ios::binary);
  }

  void launchWith(const std::string& variables) {
    launchFromShell(variables + " LD_PRELOAD=\"$LD_PRELOAD " PRETEND_GAMEPAD
                                "\" exec \"$0\" map.cub --size 320x240 --look classic");
    REQUIRE(shows({{2.5, 2.5}, 0}));
  }

  void pushStickForward() {
    const input_event event{.type = EV_ABS, .code = ABS_Y, .value = -100};
    events.write(reinterpret_cast<const char*>(&event), sizeof event).flush();
  }

  std::fstream events;
};

}  // namespace

TEST_CASE_FIXTURE(UnknownPad, "an unknown gamepad works once its mapping is saved" *
                                  doctest::test_suite("linux")) {
  launchWith("");
  pushStickForward();
  pause(0.5);
  REQUIRE(shows({{2.5, 2.5}, 0}));

  save(kMappingsFile, "# mine\nPretend pad,a:b0\n");
  REQUIRE(
      eventually([&] { return contains(game().err(), "gamecontrollerdb.txt:2:1: a mapping"); }));
  // As Notepad saves it, and with the checksum that newer tools put in the GUID.
  save(kMappingsFile,
       "\xEF\xBB\xBF " + replaced(kMapping, "03000000b3c0", "03007A1EB3C0") + "\r\n");
  CHECK(shows({{2.5, 1.2}, 0}));
}

TEST_CASE_FIXTURE(UnknownPad,
                  "a gamepad's mapping can come from SDL's variable, as Steam gives it" *
                      doctest::test_suite("linux")) {
  launchWith(std::string("SDL_GAMECONTROLLERCONFIG='") + kMapping + "'");
  pushStickForward();
  CHECK(shows({{2.5, 1.2}, 0}));
  CHECK(endWith(SIGTERM).err.empty());
}

}  // namespace cub::test
