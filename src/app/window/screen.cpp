#include "app/window/screen.hpp"

#include <glm/common.hpp>

#include <utility>

#include "app/ui/fault_overlay.hpp"
#include "core/base/stopwatch.hpp"
#include "render/gpu/minimap.hpp"

namespace cub {

void Screen::requestRedraw() {
  framesDue_ = 8;  // A click, the page that it opens and its size each take frames.
}

bool Screen::draw(Frame frame) {
  const Settings& settings = frame.settings;
  if (window_.hadEvents()) requestRedraw();
  const bool moving = frame.eyes != shown_;
  if (!window_.isVisible() || (!moving && framesDue_ == 0 && !panel_.isOpen())) return false;
  if (frame.eyes.quality != shown_.quality || frame.eyes.size != shown_.size)
    governor_ = Governor(frame.eyes.quality);
  // Only motion is drawn coarsely: one more frame shows where it stops in full.
  const bool governed = moving && settings.autoScale && !presenter_.isComparing();
  const double scale = std::min(governed ? governor_.scale() : 1, settings.renderScale);
  framesDue_ = std::max(framesDue_ - 1, scale < settings.renderScale ? 1 : 0);
  const Stopwatch drawing;

  std::vector<Diagnostic> faults = reloader_.faults();
  panel_.timer().begin();
  const bool drawn = drawPicture(frame, scale, faults);
  FrameTimer::end();
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
  if (!drawn) glClear(GL_COLOR_BUFFER_BIT);
  ui_.draw([&] {
    presenter_.drawCaptions();
    frame.widgets(frame.eyes);
    drawFaults(faults,
               drawn ? "The last good version runs until you save a fix."
                     : "Waiting for you to save a fix.",
               drawn);
    panel_.draw(poseForUser(reloader_.level(), frame.eyes.pose), reloader_.shaders().tweaks());
  });
  window_.present();
  if (governed && !frame.map.isOpen()) governor_.note(drawing.milliseconds());
  shown_ = std::move(frame.eyes);
  return true;
}

bool Screen::drawPicture(const Frame& frame, double scale, std::vector<Diagnostic>& faults) {
  gpu::Renderer* renderer = reloader_.renderer();
  if (renderer == nullptr) return false;
  const Level& level = reloader_.level();
  const View& eyes = frame.eyes;
  View view = frame.map.viewOf(level, renderer->field(), eyes);
  if (frame.settings.autoScale) view.quality = governor_.quality();
  if (!view.top) view.size = glm::max(glm::ivec2(glm::dvec2(view.size) * scale), 1);
  // A driver builds each shader anew for another kind of target.
  const std::tuple manner(view.top.has_value(), view.antialias, view.size == eyes.size,
                          view.quality);
  if (std::exchange(manner_, manner) != manner) renderer->rehearseOnce();
  bool drawn = false;
  try {
    presenter_.draw(*renderer, level, view, panel_.output(), eyes.size);
    drawn = true;
    if (frame.settings.minimap && !view.top && !presenter_.isComparing())
      drawMinimap(*renderer, level, eyes);
    if (panel_.isOpen()) panel_.inspect(*renderer, level, view);
  } catch (const Failure& failure) {
    // The variants for comparing and debugging are compiled only now, and may be broken alone.
    faults.insert(faults.end(), failure.faults().begin(), failure.faults().end());
  }
  return drawn;
}

}  // namespace cub
