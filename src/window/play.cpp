#include "window/play.hpp"

#include <glad/gl.h>

#include <GLFW/glfw3.h>
#include <fmt/core.h>

#include "game/game.hpp"
#include "window/dev_panel.hpp"
#include "window/fault_overlay.hpp"
#include "window/presenter.hpp"
#include "window/ui.hpp"

namespace cub {
namespace {

constexpr double kTurnSpeed = 140;     // Degrees a second.
constexpr double kLongestFrame = 0.5;  // After a longer stall the game does not catch up.
constexpr double kIdleSeconds = 0.02;
constexpr int kFramesToSettle = 3;  // Widgets take a few frames to find their sizes.

Input inputFrom(const Window& window) {
  const auto axis = [&](int more, int less) {
    return 1.0 * (window.isHeld(more) - window.isHeld(less));
  };
  return {.forward = std::clamp(axis(GLFW_KEY_W, GLFW_KEY_S) + axis(GLFW_KEY_UP, GLFW_KEY_DOWN),
                                -1.0, 1.0),
          .right = axis(GLFW_KEY_D, GLFW_KEY_A),
          .turn = axis(GLFW_KEY_RIGHT, GLFW_KEY_LEFT) * kTurnSpeed * kStepSeconds};
}

class Session {
 public:
  Session(const PlayOptions& options, Window& window, Workbench& workbench, const Pose& start)
      : options_(options),
        window_(window),
        workbench_(workbench),
        ui_(window),
        game_{start},
        before_(start) {
    if (!workbench_.faults().empty()) printRefusal(workbench_.faults());
  }

  void run() {
    while (!window_.shouldClose() && !window_.wasPressed(GLFW_KEY_ESCAPE)) {
      if (window_.wasPressed(GLFW_KEY_F1)) panel_.toggle();
      if (window_.wasPressed(GLFW_KEY_F2)) presenter_.cycle();
      reload();
      advance();
      const bool drew = window_.isVisible() && drawIfStale();
      window_.takeEvents(drew ? 0 : kIdleSeconds);
    }
  }

 private:
  void reload() {
    const Stopwatch reloading;
    const Workbench::Reloaded reloaded = workbench_.poll();
    if (reloaded.level) {
      game_ = carryOver(game_, workbench_.level());
      before_ = game_.pose;
    }
    if (reloaded.faultsChanged && !workbench_.faults().empty()) printRefusal(workbench_.faults());
    if (reloaded.shaders || reloaded.level) {
      fmt::print(
          stderr, "reloaded the {} in {:.0f} ms{}\n", reloaded.level ? "map" : "shaders",
          reloading.milliseconds(),
          reloaded.faultsChanged && workbench_.faults().empty() ? "; all errors are mended" : "");
    }
    if (reloaded.shaders || reloaded.level || reloaded.faultsChanged) framesDue_ = kFramesToSettle;
  }

  void advance() {
    owed_ += std::min(clock_.milliseconds() / 1000, kLongestFrame);
    clock_ = {};
    for (; owed_ >= kStepSeconds; owed_ -= kStepSeconds) {
      before_ = game_.pose;
      step(game_, workbench_.level(), Ui::wantsKeyboard() ? Input{} : inputFrom(window_));
    }
  }

  /// A still picture is not drawn again, so that an idle window costs next to nothing.
  bool drawIfStale() {
    const bool animated = workbench_.shaders().useTime() || workbench_.level().isAnimated();
    const View view{poseBetween(before_, game_.pose, owed_ / kStepSeconds), window_.pixelSize(),
                    options_.fov, options_.look,
                    animated ? static_cast<double>(game_.steps) * kStepSeconds + owed_ : 0};
    if (window_.wasDisturbed()) framesDue_ = kFramesToSettle;
    if (view == shown_ && framesDue_ == 0 && !panel_.isOpen()) return false;
    framesDue_ = std::max(framesDue_ - 1, 0);
    draw(shown_ = view);
    return true;
  }

  void draw(const View& view) {
    std::vector<Diagnostic> faults = workbench_.faults();
    bool drawn = false;
    panel_.timer().begin();
    try {
      if (gpu::Renderer* renderer = workbench_.renderer()) {
        presenter_.draw(*renderer, workbench_.level(), view, panel_.output());
        drawn = true;
        if (panel_.isOpen()) panel_.inspect(*renderer, workbench_.level(), view);
      }
    } catch (const Failure& failure) {
      // The variants for comparing and debugging are compiled only now, and may be broken alone.
      faults.insert(faults.end(), failure.faults().begin(), failure.faults().end());
    }
    panel_.timer().end();
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    if (!drawn) glClear(GL_COLOR_BUFFER_BIT);
    ui_.draw([&] {
      presenter_.drawCaptions();
      drawFaults(faults, drawn);
      panel_.draw(view, workbench_.shaders().tweaks());
    });
    window_.present();
  }

  const PlayOptions& options_;
  Window& window_;
  Workbench& workbench_;
  Ui ui_;
  Presenter presenter_;
  DevPanel panel_;
  Game game_;
  Pose before_;
  Stopwatch clock_;
  double owed_ = 0;  ///< Seconds that the game has yet to be stepped through.
  View shown_;
  int framesDue_ = kFramesToSettle;
};

}  // namespace

void play(const PlayOptions& options) {
  const auto readAt = std::chrono::system_clock::now();
  LoadResult loaded = loadLevel(options.file, options.load);
  if (!loaded.level) throw Failure(loaded.faults);
  const Pose start = startingPose(*loaded.level, options.pose);
  Window window({"cub3D - " + printable(fs::path(options.file).filename().string()),
                 options.size.value_or(loaded.level->windowSize.value_or(kDefaultWindowSize)),
                 options.fullscreen});
  printDiagnostics(loaded.guesses);
  Workbench workbench({options.file, options.load, options.shaders, options.look},
                      std::move(loaded), readAt);
  Session(options, window, workbench, start).run();
}

}  // namespace cub
