#include "app/window/presenter.hpp"

#include <fmt/format.h>

#include "app/ui/widgets.hpp"
#include "verify/compare/judge.hpp"

namespace cub {

namespace {

constexpr int kEnoughToSee =
    2000;  // Unexplained pixels. Searching round each of a million stalls the game.

}  // namespace

void Presenter::cycle() {
  mode_ = mode_ == Mode::Difference ? Mode::Gpu : static_cast<Mode>(static_cast<int>(mode_) + 1);
}

Image Presenter::compose(gpu::Renderer& renderer, const Level& level, const View& view) {
  if (mode_ == Mode::Difference) {
    const Comparison comparison = judge(level, view, renderer.drawingOf(view), kEnoughToSee);
    tally_ = fmt::format("Difference: {} unexplained (red), {} excused (amber)",
                         comparison.verdict.unexplained, comparison.verdict.excused);
    return differenceOf(comparison);
  }
  Image picture = reference::Renderer(level, view).render();
  if (mode_ == Mode::Split) {
    const Image left = renderer.render(view);
    for (int y = 0; y < picture.height(); ++y) {
      std::ranges::copy(left.row(y).first(picture.width() / 2), picture.row(y).begin());
      picture[{picture.width() / 2, y}] = Rgba(255);
    }
  }
  return picture;
}

void Presenter::draw(gpu::Renderer& renderer, const Level& level, const View& view,
                     gpu::Output output, glm::ivec2 windowSize) {
  if (mode_ == Mode::Gpu && view.size == windowSize) {
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    return renderer.draw(view, output);
  }
  if (!canvas_ || canvas_->size() != view.size) canvas_.emplace(view.size, gl::kRgba8);
  if (mode_ == Mode::Gpu) {
    canvas_->bind();
    renderer.draw(view, output);
  } else {
    canvas_->write(compose(renderer, level, view));
  }
  canvas_->copyToWindow(windowSize);
}

void Presenter::drawCaptions() const {
  if (mode_ == Mode::Reference) drawLabel("Reference", {0.5, 0});
  if (mode_ == Mode::Split) drawLabel("      GPU   Reference", {0.5, 0});
  if (mode_ == Mode::Difference) drawLabel(tally_, {0.5, 0});
}

}  // namespace cub
