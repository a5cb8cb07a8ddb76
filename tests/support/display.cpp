#include "support/display.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <fstream>
#include <regex>

#include "core/base/files.hpp"
#include "core/base/text.hpp"

namespace cub::test {
namespace {

void require(bool done, const char* what) {
  if (!done) throw std::runtime_error(fmt::format("cannot {}", what));
}

}  // namespace

Display::Display(glm::ivec2 size)
    : size_(size),
      server_({"Xvfb", "-displayfd", "1", "-screen", "0", fmt::format("{}x{}x24", size.x, size.y),
               "-fbdir", ".", "-nolisten", "tcp", "-noreset"}) {
  require(eventually([&] { return server_.out().ends_with('\n'); }), "start Xvfb");
  number_ = trimmedEnd(server_.out(), "\n");
  manager_.emplace(onScreen({"openbox"}));
  // It announces itself before it listens, and overlooks a window that opens in between.
  const Arguments question{"xdotool", "set_num_desktops", "5", "get_num_desktops"};
  require(eventually([&] { return run(onScreen(question)).out == "5\n"; }), "start openbox");
  if (std::getenv("CUB3D_TEST_WAYLAND") == nullptr) return;
  compositor_.emplace(
      onScreen({"XDG_RUNTIME_DIR=" + fs::current_path().string(), "weston",
                "--backend=x11-backend.so", "--use-pixman", "--no-config", "--shell=kiosk-shell.so",
                "--socket=wayland", "--idle-time=0", "--logger-scopes=proto", "--log=weston.log"}));
  waitForWindow("--class", "^Weston");
}

Arguments Display::onScreen(Arguments arguments) const {
  if (compositor_) {
    arguments.insert(arguments.begin(),
                     {"WAYLAND_DISPLAY=wayland", "XDG_RUNTIME_DIR=" + fs::current_path().string()});
  }
  arguments.insert(arguments.begin(),
                   {"env", "-u", "CUB3D_SHADERS", "-u", "WAYLAND_DISPLAY", "DISPLAY=:" + number_,
                    "XDG_CONFIG_HOME=" + fs::current_path().string()});
  return arguments;
}

void Display::xdotool(Arguments arguments) const {
  arguments.insert(arguments.begin(), "xdotool");
  require(run(onScreen(arguments)).status == 0, "run xdotool");
}

std::string Display::waitForWindow(const char* property, const char* pattern) const {
  std::string window;
  require(eventually([&] {
            window = trimmedEnd(
                run(onScreen({"xdotool", "search", "--onlyvisible", property, pattern})).out, "\n");
            return !window.empty();
          }),
          "find the window");
  xdotool({"windowactivate", "--sync", window});
  return window;
}

void Display::expect(const Arguments& command) {
  if (!compositor_) return;
  loggedBefore_ = readFile("weston.log").size();
  const std::string line = fmt::format("{}", fmt::join(command, " "));
  std::smatch size;
  wantedSize_ = std::regex_search(line, size, std::regex(R"(--size (\d+)x(\d+))"))
                    ? glm::ivec2(std::stoi(size[1]), std::stoi(size[2]))
                    : glm::ivec2(640, 480);
  // Weston places the game as if it had a title bar, until its own size changes.
  resizeCompositor(wantedSize_ + 50);
  // It hears of the mouse only while that is over its window.
  xdotool({"search", "--class", "^Weston", "mousemove", "--window", "%1",
           std::to_string(wantedSize_.x / 2), std::to_string(wantedSize_.y / 2)});
}

void Display::resizeCompositor(glm::ivec2 size) const {
  xdotool({"search", "--class", "^Weston", "windowsize", std::to_string(size.x),
           std::to_string(size.y)});
}

std::vector<std::string> Display::requests(const std::string& name) const {
  const std::string log = readFile("weston.log").substr(loggedBefore_);
  const std::string call = '.' + name + '(';
  std::vector<std::string> arguments;
  for (const std::string_view line : split(log, '\n')) {
    if (const size_t start = line.find(call); start != std::string::npos && line.ends_with(')'))
      arguments.emplace_back(line.begin() + start + call.size(), line.end() - 1);
  }
  return arguments;
}

std::string Display::findWindow() const {
  if (!compositor_) return waitForWindow("--name", "^cub3D");
  // The game asks about a second frame only once the first is on the screen.
  require(eventually([&] { return requests("frame").size() > 1; }), "see a frame");
  require(requests("set_app_id") == Arguments{R"("cub3D")"}, "find the game's app id");
  resizeCompositor(wantedSize_);
  const std::string geometry = fmt::format("0, 0, {}, {}", wantedSize_.x, wantedSize_.y);
  require(eventually([&] { return requests("set_window_geometry").back() == geometry; }),
          "resize the game");
  return waitForWindow("--class", "^Weston");
}

std::string Display::titleOf(const std::string& window) const {
  if (!compositor_)
    return std::string(trimmedEnd(run(onScreen({"xdotool", "getwindowname", window})).out, "\n"));
  const std::string quoted = requests("set_title").back();
  return quoted.substr(1, quoted.size() - 2);
}

Rgba Display::pixelAt(glm::ivec2 place) const {
  // The pixels end the file, as blue, green, red and a spare byte.
  std::ifstream memory("Xvfb_screen0", std::ios::binary);
  memory.seekg(std::streamoff{4} * ((place.y - size_.y) * size_.x + place.x), std::ios::end);
  Rgba pixel(255);
  for (const int channel : {2, 1, 0}) pixel[channel] = static_cast<std::uint8_t>(memory.get());
  return pixel;
}

}  // namespace cub::test
