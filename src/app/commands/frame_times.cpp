#include "app/commands/frame_times.hpp"

#include <algorithm>

#include "core/base/stopwatch.hpp"
#include "game/simulation/game.hpp"
#include "render/gl/driver.hpp"
#include "render/gpu/minimap.hpp"

namespace cub {

namespace {

/// Times frames, each drawn anew and finished.
class Timer {
 public:
  Timer(gpu::Renderer& renderer, const Level& level, glm::ivec2 size, bool withMinimap)
      : renderer_(renderer), level_(level), canvas_(size, gl::kRgba8), withMinimap_(withMinimap) {
    renderer.rehearseOnce();
  }

  template <typename MakeView>
  void time(MakeView makeView) {
    const Stopwatch stopwatch;
    const View view = makeView();
    renderer_.draw(view);
    if (withMinimap_) drawMinimap(renderer_, level_, view);
    const double issued = stopwatch.milliseconds();
    glFinish();
    if (!first_) {
      first_ = stopwatch.milliseconds();
      renderer_.draw(view);  // The rehearsal.
      glFinish();
      return;
    }
    times_.push_back(stopwatch.milliseconds());
    issuing_.push_back(issued);
  }

  FrameTimes result() {
    gl::checkErrors("while drawing");
    std::ranges::sort(times_);
    std::ranges::sort(issuing_);
    const size_t count = times_.size();
    return {times_[count / 2],       times_[(count * 99 + 99) / 100 - 1],
            times_.back(),           issuing_[count / 2],
            static_cast<int>(count), first_.value_or(0)};
  }

 private:
  gpu::Renderer& renderer_;
  const Level& level_;
  gl::Canvas canvas_;
  bool withMinimap_;
  std::optional<double> first_;
  std::vector<double> times_;
  std::vector<double> issuing_;
};

}  // namespace

FrameTimes timeTurn(gpu::Renderer& renderer, const Level& level, StillFrame frame, int frames,
                    bool withMinimap) {
  Timer timer(renderer, level, frame.eyes.size, withMinimap);
  for (int i = 0; i <= frames; ++i) {
    timer.time([&] { return viewOf(level, renderer.field(), frame); });
    frame.eyes.pose.heading += 360.0 / frames;
    frame.eyes.time += kStepSeconds;
  }
  return timer.result();
}

FrameTimes timeScript(gpu::Renderer& renderer, const Level& level, const StillFrame& frame,
                      const Script& script, int stepsInFrame, bool withMinimap) {
  Timer timer(renderer, level, frame.eyes.size, withMinimap);
  Game game = startGame(level);
  const auto timeFrame = [&] {
    timer.time([&] { return viewOf(level, renderer.field(), frame, game); });
  };
  timeFrame();
  timeFrame();  // So that even a script of no steps has a time.
  int steps = 0;
  for (const Held& held : script) {
    for (std::int64_t i = 0; i < held.steps; ++i) {
      step(game, level, held.input);
      if (++steps % stepsInFrame == 0) timeFrame();
    }
  }
  return timer.result();
}

}  // namespace cub
