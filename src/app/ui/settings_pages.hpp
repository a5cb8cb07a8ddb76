#pragma once

#include "app/controls/devices.hpp"

namespace cub {

class SettingsPage {
 public:
  /// Returns true when the player is done with it.
  bool draw(const Devices& devices, Settings& settings);

 private:
  int row_ = 0;
};

class ControlsPage {
 public:
  /// While it waits for a key to bind, keys mean nothing else.
  bool isListening() const { return listening_; }
  void listen(const Devices& devices, Settings& settings);

  /// Returns true when the player is done with it.
  bool draw(const Devices& devices, Settings& settings);

 private:
  void drawKeys(const Devices& devices, const Settings& settings);
  void drawAdvice(const Devices& devices) const;

  int row_ = 0;  ///< An action; or after them, a button.
  int slot_ = 0;
  bool listening_ = false;
};

}  // namespace cub
