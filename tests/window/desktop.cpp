#include "desktop.hpp"

#include <doctest/doctest.h>

#include <numeric>
#include <utility>

#include "image/codec.hpp"
#include "reference/renderer.hpp"

namespace cub::test {

Desktop::Desktop()
    : server_({"Xvfb", "-displayfd", "1", "-screen", "0", "1024x768x24", "-nolisten", "tcp",
               "-noreset"}) {
  save("map.cub", roomMap());
  save("cub3D/settings.toml", "minimap = false\n");
  copyShaders();
  REQUIRE(eventually([&] { return server_.out().ends_with('\n'); }));
  display_ = trimmedEnd(server_.out(), "\n");
  manager_.emplace(onScreen({"openbox"}));
  REQUIRE(eventually([&] { return run(onScreen({"wmctrl", "-m"})).status == 0; }));
}

Arguments Desktop::onScreen(Arguments arguments) const {
  arguments.insert(arguments.begin(), {"env", "-u", "CUB3D_SHADERS", "DISPLAY=:" + display_,
                                       "XDG_CONFIG_HOME=" + fs::current_path().string()});
  return arguments;
}

void Desktop::launch(Arguments arguments, const std::string& variable) {
  arguments.insert(arguments.begin(), {variable, PROGRAM});
  game_.emplace(onScreen(arguments));
  REQUIRE(eventually([&] {
    window_ = trimmedEnd(
        run(onScreen({"xdotool", "search", "--onlyvisible", "--name", "^cub3D"})).out, "\n");
    return !window_.empty();
  }));
  xdotool({"windowactivate", "--sync", window_});
}

void Desktop::xdotool(Arguments arguments) const {
  arguments.insert(arguments.begin(), "xdotool");
  REQUIRE(run(onScreen(arguments)).status == 0);
}

Image Desktop::screenshot() const {
  return decodeImage(run(onScreen({"import", "-silent", "-window", window_, "png24:-"})).out,
                     "screenshot");
}

bool Desktop::shows(const Pose& pose) const {
  const Level level = levelOrFailure(loadLevel("map.cub"));
  return eventually([&] {
    const Image seen = screenshot();
    const Image expected =
        reference::Renderer(level, {pose, seen.size(), {}, Look::Classic}).render();
    const size_t same =
        std::transform_reduce(seen.values().begin(), seen.values().end(), expected.values().begin(),
                              size_t{0}, std::plus(), std::equal_to());
    return same * 100 >= seen.values().size() * 99;
  });
}

bool Desktop::showsPixel(glm::ivec2 pixel, Rgba colour) const {
  return eventually([&] { return screenshot()[pixel] == colour; });
}

Image Desktop::stillPicture() const {
  Image last;
  REQUIRE(eventually([&] {
    pause(0.3);
    const Image earlier = std::exchange(last, screenshot());
    return earlier == last;
  }));
  return last;
}

}  // namespace cub::test
