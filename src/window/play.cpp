#include "window/play.hpp"

#include <glad/gl.h>

#include <GLFW/glfw3.h>

#include "game/game.hpp"
#include "gpu/renderer.hpp"
#include "window/window.hpp"

namespace cub {
namespace {

constexpr double kTurnSpeed = 140;     // Degrees a second.
constexpr double kLongestFrame = 0.5;  // After a longer stall the game does not catch up.
constexpr double kIdleSeconds = 0.02;

Input inputFrom(const Window& window) {
  const auto axis = [&](int more, int less) { return window.isHeld(more) - window.isHeld(less); };
  return {.forward = std::clamp(
              1.0 * axis(GLFW_KEY_W, GLFW_KEY_S) + axis(GLFW_KEY_UP, GLFW_KEY_DOWN), -1.0, 1.0),
          .right = 1.0 * axis(GLFW_KEY_D, GLFW_KEY_A),
          .turn = axis(GLFW_KEY_RIGHT, GLFW_KEY_LEFT) * kTurnSpeed * kStepSeconds};
}

}  // namespace

void play(const PlayOptions& options) {
  const Level level = levelOrFailure(loadLevel(options.file, options.load));
  Window window({"cub3D - " + printable(fs::path(options.file).filename().string()),
                 options.size.value_or(level.windowSize.value_or(kDefaultWindowSize)),
                 options.fullscreen});
  gpu::Shaders shaders{ShaderFolder(options.shaders)};
  gpu::Renderer renderer(level, shaders);

  Game game = startGame(level);
  Pose before = game.pose;
  View shown{.size = {0, 0}};
  double owed = 0;
  double clock = glfwGetTime();
  while (!window.shouldClose() && !window.wasPressed(GLFW_KEY_ESCAPE)) {
    owed += std::min(glfwGetTime() - clock, kLongestFrame);
    clock = glfwGetTime();
    for (; owed >= kStepSeconds; owed -= kStepSeconds) {
      before = game.pose;
      step(game, level, inputFrom(window));
    }
    const View view{poseBetween(before, game.pose, owed / kStepSeconds), window.pixelSize(),
                    options.fov, options.look};
    const bool redraw = window.isVisible() && (view != shown || window.wasDisturbed());
    if (redraw) {
      renderer.draw(shown = view);
      window.present();
    }
    window.takeEvents(redraw ? 0 : kIdleSeconds);
  }
}

}  // namespace cub
