#define AL_ALEXT_PROTOTYPES
#include <alext.h>
#include <doctest/doctest.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <fstream>
#include <thread>

#include "app/audio/speaker.hpp"
#include "core/base/files.hpp"

using namespace cub;
using namespace std::chrono_literals;

namespace {

/// OpenAL reads its settings once, so each driver is tried in a fresh run of this program.
struct Child {
  Child() { fs::create_directory(folder); }
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child() { fs::remove_all(folder); }

  /// Returns what the skipped test case `name` wrote to standard error.
  std::string run(const std::string& name, const std::string& driver) const {
    std::ofstream(folder / "alsoft.conf") << "[general]\nsample-type = int16\n"
                                             "[wave]\nfile = heard.wav\n"
                                             "[alsa]\ndevice = no-such-card\n";
    const std::string command =
        "cd '" + folder.string() + "' && env -u ALSOFT_LOGLEVEL ALSOFT_CONF=alsoft.conf " +
        "ALSOFT_DRIVERS=" + driver + " '" + fs::read_symlink("/proc/self/exe").string() +
        "' --no-skip --test-case='" + name + "' >out 2>err";
    CHECK_MESSAGE(std::system(command.c_str()) == 0, readFile(folder / "out"));
    CHECK(readFile(folder / "out").find("1 passed") != std::string::npos);
    return readFile(folder / "err");
  }

  fs::path folder = fs::temp_directory_path() / ("cub3D-audio-" + std::to_string(getpid()));
};

/// Runs frames until a condition holds, or far longer than that should take.
template <typename Condition>
bool eventually(Speaker& speaker, Condition condition) {
  const auto deadline = std::chrono::steady_clock::now() + 30s;
  while (std::chrono::steady_clock::now() < deadline) {
    speaker.update();
    if (condition()) return true;
    std::this_thread::sleep_for(10ms);
  }
  return false;
}

/// The device's clock counts the samples that it has mixed.
ALCint64SOFT deviceClock() {
  ALCint64SOFT clock = 0;
  if (ALCcontext* context = alcGetCurrentContext()) {
    alcGetInteger64vSOFT(alcGetContextsDevice(context), ALC_DEVICE_CLOCK_SOFT, 1, &clock);
  }
  return clock;
}

bool mixerIsRunning() {
  const ALCint64SOFT before = deviceClock();
  std::this_thread::sleep_for(100ms);
  return deviceClock() != before;
}

/// Fires until the wave writer's file holds a sound.
bool comesToBeHeard(Speaker& speaker) {
  return eventually(speaker, [&] {
    speaker.play("shot");
    if (!fs::exists("heard.wav")) return false;
    const std::string bytes = readFile("heard.wav");
    // Dither alone never leaves the smallest values.
    return std::count_if(bytes.begin(), bytes.end(), [](char byte) { return byte == 'x'; }) > 20;
  });
}

}  // namespace

TEST_CASE("child: use everything" * doctest::skip()) {
  Speaker speaker;
  for (int frame = 0; frame < 20; ++frame) {
    speaker.setVolume(0.5);
    speaker.setListener({1, 1, 0.5}, {1, 0});
    speaker.play("shot");
    speaker.play("notice", glm::dvec3(2, 2, 0.5), 0.9);
    speaker.setPaused(frame % 2 == 0);
    speaker.update();
    std::this_thread::sleep_for(10ms);
  }
}

TEST_CASE_FIXTURE(Child, "having no device is harmless and quiet") {
  CHECK(run("child: use everything", "alsa").empty());
  CHECK(run("child: use everything", "no-such-driver").empty());
}

TEST_CASE("child: rest" * doctest::skip()) {
  Speaker speaker;
  const auto resting = [] { return !mixerIsRunning(); };
  int framesRunning = 0;
  REQUIRE(eventually(speaker, [&] {
    speaker.play("click");
    return mixerIsRunning() && ++framesRunning > 3;
  }));
  REQUIRE(eventually(speaker, resting));
  speaker.play("secret", {}, 0.25);
  REQUIRE(eventually(speaker, mixerIsRunning));
  speaker.setPaused(true);
  REQUIRE(eventually(speaker, resting));
  speaker.setPaused(false);
  REQUIRE(eventually(speaker, mixerIsRunning));
}

TEST_CASE_FIXTURE(Child, "the mixer stops in silence and in a pause, and starts again") {
  CHECK(run("child: rest", "null").empty());
}

TEST_CASE("child: record" * doctest::skip()) {
  Speaker speaker;
  REQUIRE(comesToBeHeard(speaker));
}

TEST_CASE_FIXTURE(Child, "the wave writer records what is played") {
  CHECK(run("child: record", "wave").empty());
  CHECK(readFile(folder / "heard.wav").substr(8, 8) == "WAVEfmt ");
}

TEST_CASE("child: unplug" * doctest::skip()) {
  // With a folder in the file's place the wave writer cannot be opened, and when a write fails it
  // reports itself disconnected, as a sound card does.
  fs::create_directory("heard.wav");
  Speaker speaker;
  std::this_thread::sleep_for(500ms);
  fs::remove("heard.wav");
  REQUIRE(comesToBeHeard(speaker));

  std::signal(SIGXFSZ, SIG_IGN);
  rlimit room{};
  getrlimit(RLIMIT_FSIZE, &room);
  const rlimit little{1000, room.rlim_max};
  setrlimit(RLIMIT_FSIZE, &little);
  while (mixerIsRunning()) speaker.play("shot");
  setrlimit(RLIMIT_FSIZE, &room);
  fs::remove("heard.wav");
  REQUIRE(comesToBeHeard(speaker));
}

TEST_CASE_FIXTURE(Child, "sound starts when a device is plugged in, and again after it is lost") {
  CHECK(run("child: unplug", "wave").empty());
}
