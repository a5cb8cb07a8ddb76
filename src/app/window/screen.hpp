#pragma once

#include <functional>

#include "app/window/dev_panel.hpp"
#include "app/window/governor.hpp"
#include "app/window/map_view.hpp"
#include "app/window/presenter.hpp"
#include "app/window/ui.hpp"

namespace cub {

/// Fills the window with the picture and all that lies over it. A still picture is not drawn again,
/// so that an idle window costs next to nothing.
class Screen {
 public:
  struct Frame {
    View eyes;
    const MapView& map;
    Settings settings;
    std::function<void(const View& eyes)> widgets;
  };

  Screen(Window& window, HotReloader& reloader)
      : window_(window), reloader_(reloader), ui_(window) {}

  /// Has the next few frames drawn, whether or not the view changes.
  void requestRedraw();
  /// Returns false if there was no need to.
  bool draw(Frame frame);

  DevPanel& panel() { return panel_; }
  Presenter& presenter() { return presenter_; }

 private:
  bool drawPicture(const Frame& frame, double scale, std::vector<Diagnostic>& faults);

  Window& window_;
  HotReloader& reloader_;
  Ui ui_;
  Presenter presenter_;
  DevPanel panel_;
  Governor governor_{Quality::High};
  View shown_;
  std::tuple<bool, bool, bool, Quality> manner_;  ///< Of drawing the last frame.
  int framesDue_ = 1;
};

}  // namespace cub
