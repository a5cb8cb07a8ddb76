#include <fmt/format.h>
#include <unistd.h>

#include <fstream>
#include <iterator>

#include "benchmarks.hpp"
#include "core/base/stopwatch.hpp"
#include "support/display.hpp"
#include "support/scratch.hpp"

namespace cub::benchmark {
namespace {

using test::Arguments;
using test::Display;
using test::Process;

constexpr glm::ivec2 kScreen{1400, 900};
constexpr glm::ivec2 kProbe{900, 700};  // On the floor, in a window in the middle of the screen.
constexpr Rgba kBlack{0, 0, 0, 255};

Arguments game(const Display& display, Arguments arguments) {
  arguments.insert(arguments.begin(), {"ALSOFT_DRIVERS=null", PROGRAM});
  return display.onScreen(arguments);
}

/// Milliseconds from doing something until the picture changes.
double timeToShow(const Display& display, const std::function<void()>& act) {
  const Rgba before = display.pixelAt(kProbe);
  const Stopwatch waiting;
  act();
  if (!test::eventually([&] { return display.pixelAt(kProbe) != before; }))
    throw std::runtime_error("the picture never changed");
  return waiting.milliseconds();
}

/// One of the numbers in /proc/PID/stat, counted from 1.
double statOf(const Process& process, int field) {
  std::ifstream stat(fmt::format("/proc/{}/stat", process.id()));
  return std::stod(*std::next(std::istream_iterator<std::string>(stat), field - 1));
}

double percentOfACore(const Process& process) {
  constexpr double kSeconds = 5;
  const auto ticks = [&] { return statOf(process, 14) + statOf(process, 15); };
  test::pause(3);
  const double before = ticks();
  test::pause(kSeconds);
  return 100 * (ticks() - before) / static_cast<double>(sysconf(_SC_CLK_TCK)) / kSeconds;
}

double megabytesOf(const Process& process) {
  return statOf(process, 24) * static_cast<double>(sysconf(_SC_PAGESIZE)) / (1 << 20);
}

void timeStart(const Display& display, const char* name, const Arguments& arguments,
               bool isCold = false) {
  std::vector<double> times(6);
  for (double& time : times) {
    test::eventually([&] { return display.pixelAt(kProbe) == kBlack; });
    std::optional<Process> process;
    Arguments command = game(display, arguments);
    if (isCold) command.insert(command.begin(), {"env", "MESA_SHADER_CACHE_DISABLE=true"});
    time = timeToShow(display, [&] { process.emplace(command); });
    test::pause(0.5);  // For the driver to write its cache.
  }
  fmt::print("| Start to first frame, {} | {:.0f} ms |\n", name,
             median({times.begin() + 1, times.end()}));
}

/// `edit` is told how many edits came before it.
void timeReload(const Display& display, const char* name, const std::string& map,
                const std::function<void(int)>& edit) {
  fs::remove_all("shaders");
  test::copyShaders();
  const Process process(game(display, {map, "--shaders", "shaders"}));
  display.findWindow();
  std::vector<double> times;
  for (int round = 0; round < 5; ++round) {
    test::pause(2.5);
    times.push_back(timeToShow(display, [&] { edit(round); }));
  }
  fmt::print("| Save to picture, {} | {:.0f} ms |\n", name, median(times));
}

void timeIdling(const Display& display) {
  const Process process(game(display, {"builtin:1-the-undercroft.cub"}));
  const std::string window = display.findWindow();
  display.xdotool({"sleep", "1", "key", "p"});
  fmt::print("| Paused | {:.1f}% of a core |\n", percentOfACore(process));
  display.xdotool({"key", "p", "sleep", "0.5", "windowminimize", window});
  fmt::print("| Minimised | {:.1f}% of a core |\n", percentOfACore(process));
  fmt::print("| Memory in level 1 | {:.0f} MB |\n", megabytesOf(process));
}

}  // namespace

void timeWindow() {
  const Display display(kScreen);
  fmt::print("| In a 1280x720 window | Cost |\n| --- | --- |\n");
  timeStart(display, "title screen", {});
  timeStart(display, "level 5", {"builtin:5-the-forge.cub"});
  timeStart(display, "level 5, with no shader cache", {"builtin:5-the-forge.cub"}, true);
  timeStart(display, "room-16x16", {"room-16x16.cub"});
  timeStart(display, "plain-1024x1024", {"plain-1024x1024.cub"});
  // The time makes each edit one that the driver's cache has never seen.
  const auto editShader = [original =
                               readFile(SOURCE_FOLDER "/shaders/shading/shade.glsl")](int round) {
    const std::string tint =
        fmt::format("return colour * 0.{}{};", 1 + round, std::time(nullptr) % 100'000);
    test::save("shaders/shading/shade.glsl", test::replaced(original, "return colour;", tint));
  };
  timeReload(display, "a shader on room-16x16", "room-16x16.cub", editShader);
  timeReload(display, "a shader on the keep", "builtin:keep.cub", editShader);
  timeReload(display, "a shader on the gallery", "builtin:gallery.cub", editShader);
  for (const char* map : {"room-16x16.cub", "plain-1024x1024.cub"}) {
    const std::string original = readFile(map);
    timeReload(display, map, map, [&](int round) {
      test::save(map, test::replaced(original, "F 76,", fmt::format("F {},", 100 + 20 * round)));
    });
  }
  timeIdling(display);
}

void soak() {
  const Display display(kScreen);
  const Process process(game(display, {"--size", "480x270"}));
  display.findWindow();
  fmt::print("| Minute | MB |\n| --- | --- |\n");
  const Stopwatch playing;
  const auto press = [&](const char* key, int times = 1) {
    for (int i = 0; i < times; ++i) display.xdotool({"key", key, "sleep", "0.4"});
  };
  for (int round = 0; playing.milliseconds() < 30 * 60'000; ++round) {
    // From the title screen into each level in turn, to walk, open and shoot, and back.
    press("Down");
    press("Return");
    press("Down", round % 5);
    display.xdotool({"key", "Return", "sleep", "3", "keydown", "w", "keydown", "q"});
    for (int bout = 0; bout < 20; ++bout)
      display.xdotool({"sleep", "1", "key", "e", "key", "r", "mousemove_relative",
                       bout % 4 == 3 ? "700" : "0", "0"});
    display.xdotool({"keyup", "w", "keyup", "q"});
    press("p");
    press("Up", 2);
    display.xdotool({"key", "Return", "sleep", "3"});
    if (round % 5 == 4)
      fmt::print("| {:.0f} | {:.1f} |\n", playing.milliseconds() / 60'000, megabytesOf(process));
  }
}

}  // namespace cub::benchmark
