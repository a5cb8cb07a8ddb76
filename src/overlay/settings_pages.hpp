#pragma once

#include "controls/devices.hpp"

namespace cub {

/// Returns true when the player is done with it.
bool drawSettingsPage(const Devices& devices, Settings& settings);

class ControlsPage {
 public:
  /// While it waits for a key to bind, keys mean nothing else.
  bool isListening() const { return listening_.has_value(); }
  void listen(const Devices& devices, Settings& settings);

  /// Returns true when the player is done with it.
  bool draw(const Devices& devices, Settings& settings);

 private:
  void drawKeys(const Devices& devices, Settings& settings);

  std::optional<std::pair<size_t, size_t>> listening_;  ///< The action and its slot.
};

}  // namespace cub
