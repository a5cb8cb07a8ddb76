#include "support/display.hpp"

#include <fmt/core.h>

#include <fstream>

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
}

Arguments Display::onScreen(Arguments arguments) const {
  arguments.insert(arguments.begin(), {"env", "-u", "CUB3D_SHADERS", "DISPLAY=:" + number_,
                                       "XDG_CONFIG_HOME=" + fs::current_path().string()});
  return arguments;
}

void Display::xdotool(Arguments arguments) const {
  arguments.insert(arguments.begin(), "xdotool");
  require(run(onScreen(arguments)).status == 0, "run xdotool");
}

std::string Display::findWindow() const {
  std::string window;
  require(eventually([&] {
            window = trimmedEnd(
                run(onScreen({"xdotool", "search", "--onlyvisible", "--name", "^cub3D"})).out,
                "\n");
            return !window.empty();
          }),
          "find the window");
  xdotool({"windowactivate", "--sync", window});
  return window;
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
