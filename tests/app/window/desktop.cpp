#include "desktop.hpp"

#include <doctest/doctest.h>

#include <csignal>
#include <numeric>
#include <utility>

#include "core/image/codec.hpp"
#include "verify/reference/renderer.hpp"

namespace cub::test {

Desktop::Desktop() : Display({1024, 768}) {
  save("map.cub", roomMap());
  save("cub3D/settings.toml", "minimap = false\n");
  copyShaders();
}

void Desktop::launch(Arguments arguments, const std::string& variable) {
  arguments.insert(arguments.begin(), {variable, "CUB3D_GL_DEBUG=1", program()});
  start(arguments);
}

void Desktop::launchFromShell(const std::string& line) {
  start({"ALSOFT_DRIVERS=null", "sh", "-c", line, program()});
}

void Desktop::start(const Arguments& command) {
  expect(command);
  game_.emplace(onScreen(command));
  window_ = findWindow();
  // On Windows, keys pressed while the window is being made are lost.
  REQUIRE(eventually([&] {
    const Image seen = screenshot();
    return seen != Image(seen.size(), {0, 0, 0, 255}) && seen != Image(seen.size(), Rgba(255));
  }));
}

Finished Desktop::endWith(int signal) {
  kill(game().id(), signal);
  return game().finish();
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
