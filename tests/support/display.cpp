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
  require(eventually([&] { return run(onScreen({"wmctrl", "-m"})).status == 0; }), "start openbox");
  if (std::getenv("CUB3D_TEST_WAYLAND") == nullptr) return;
  compositor_.emplace(
      onScreen({"XDG_RUNTIME_DIR=" + fs::current_path().string(), "weston",
                "--backend=x11-backend.so", "--use-pixman", "--no-config", "--shell=kiosk-shell.so",
                "--socket=wayland", "--idle-time=0", "--logger-scopes=proto", "--log=weston.log"}));
  waitForWindow("^Weston");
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

std::string Display::waitForWindow(const char* titlePattern) const {
  std::string window;
  require(eventually([&] {
            window = trimmedEnd(
                run(onScreen({"xdotool", "search", "--onlyvisible", "--name", titlePattern})).out,
                "\n");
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
  if (std::smatch size; std::regex_search(line, size, std::regex(R"(--size (\d+)x(\d+))"))) {
    xdotool({"search", "--name", "^Weston", "windowsize", size[1], size[2]});
  }
}

std::optional<std::string> Display::lastRequest(const std::string& name) const {
  const std::string log = readFile("weston.log").substr(loggedBefore_);
  const size_t request = log.rfind('.' + name + '(');
  const size_t end = log.find(")\n", request);
  if (end == std::string::npos) return std::nullopt;
  const size_t start = request + name.size() + 2;
  return log.substr(start, end - start);
}

std::string Display::findWindow() const {
  if (!compositor_) return waitForWindow("^cub3D");
  require(eventually([&] { return lastRequest("attach").has_value(); }), "see a frame");
  require(lastRequest("set_app_id") == R"("cub3D")", "find the game's app id");
  return waitForWindow("^Weston");
}

std::string Display::titleOf(const std::string& window) const {
  if (!compositor_)
    return std::string(trimmedEnd(run(onScreen({"xdotool", "getwindowname", window})).out, "\n"));
  const std::string quoted = lastRequest("set_title").value();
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
