#pragma once

#include "controls/devices.hpp"

namespace cub {

/// Resume, settings, controls and quit.
class PauseMenu {
 public:
  enum class Choice { None, Resume, Quit };

  /// While it waits for a key to bind, keys mean nothing else.
  bool isListening() const { return listening_.has_value(); }
  void listen(const Devices& devices, Settings& settings);

  Choice draw(Settings& settings);

 private:
  enum class Page { Main, Settings, Controls };

  Choice drawMain();
  void drawControls(Settings& settings);
  void drawBack();

  Page page_ = Page::Main;
  std::optional<std::pair<size_t, size_t>> listening_;  ///< The action and its slot.
};

}  // namespace cub
