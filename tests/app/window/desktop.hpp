#pragma once

#include "render/view/view.hpp"
#include "support/display.hpp"
#include "support/maps.hpp"

namespace cub::test {

/// A screen to play on, with ./map.cub and ./shaders.
class Desktop : public Walls, public Display {
 public:
  Desktop();

  /// Starts the game and waits for its window to have the focus and a picture.
  void launch(Arguments arguments = {"map.cub", "--size", "320x240", "--look", "classic",
                                     "--shaders", "shaders"},
              const std::string& variable = "ALSOFT_DRIVERS=null");
  /// The same, from a line for the shell in which "$0" is the program.
  void launchFromShell(const std::string& line);
  /// Sends the game a signal, and waits for it to end.
  Finished endWith(int signal);
  Process& game() { return game_.value(); }
  const std::string& window() const { return window_; }

  Image screenshot() const;

  /// Waits for the window to show ./map.cub as the reference draws it from this pose.
  bool shows(const Pose& pose) const;
  bool showsPixel(glm::ivec2 pixel, Rgba colour) const;
  /// Waits until two screenshots some time apart are the same.
  Image stillPicture() const;

 private:
  void start(const Arguments& command);

  std::optional<Process> game_;
  std::string window_;
};

}  // namespace cub::test
