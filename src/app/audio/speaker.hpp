#pragma once

#include <glm/glm.hpp>

#include <future>
#include <memory>
#include <optional>
#include <span>
#include <string_view>

#include "core/base/stopwatch.hpp"

namespace cub {

class Mixer;

/// Plays the built-in sounds. Places are the world's: x east, y south, z up.
/// OpenAL has one current context, so only one Speaker may live at a time.
class Speaker {
 public:
  /// Opens the default device on another thread. Sounds are dropped until it is open. If there
  /// is none, or it is unplugged, `update` keeps trying whichever is then the default.
  Speaker();
  Speaker(const Speaker&) = delete;
  Speaker& operator=(const Speaker&) = delete;
  ~Speaker();

  /// From 0 to 1.
  void setVolume(double volume);
  void setListener(glm::dvec3 place, glm::dvec2 forward);
  /// Plays textures/sounds/NAME.ogg, if there is one. With no place, it is the listener's own.
  void play(std::string_view name, std::optional<glm::dvec3> place = {}, double pitch = 1);
  /// Holds the sounds in progress. Those begun during the pause, such as a menu's, still play.
  void setPaused(bool paused);
  /// Ends the sounds that a pause is holding.
  void dropHeld();
  /// Call it every frame, paused or not: it frees voices and rests the device.
  void update();

  /// For tests: a speaker that is ready at once and is heard only through `render`.
  struct Loopback {
    static constexpr int kRate = 44100;
  };
  explicit Speaker(Loopback);
  /// Mixes a loopback's next samples, left and right by turns.
  void render(std::span<float> samples);

 private:
  void open();
  /// Null until the device is open.
  Mixer* mixer();

  std::future<std::unique_ptr<Mixer>> opening_;
  std::unique_ptr<Mixer> mixer_;
  Stopwatch triedAt_;
  double volume_ = 1;
  glm::dvec3 place_{0};
  glm::dvec2 forward_{0, -1};
  bool paused_ = false;
};

}  // namespace cub
