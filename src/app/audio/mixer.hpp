#pragma once

#include <glm/glm.hpp>

#include <array>
#include <cstdint>
#include <optional>

#include "app/audio/bank.hpp"
#include "app/audio/device.hpp"

namespace cub {

/// Shares an open device's few voices among the sounds that are asked for.
class Mixer {
 public:
  explicit Mixer(std::unique_ptr<al::Device> device);

  void setVolume(double volume);
  void setListener(glm::dvec3 place, glm::dvec2 forward);
  void play(std::string_view name, std::optional<glm::dvec3> place, double pitch);
  void hold();
  void release();
  void dropHeld();
  void update();

  al::Device& device() { return *device_; }

 private:
  enum class State { Free, Playing, Held };
  struct Voice {
    al::Source source;
    State state = State::Free;
    const al::Buffer* sound = nullptr;
    std::optional<glm::dvec3> place;
    std::uint64_t turn = 0;  ///< Greater for a newer sound.
  };

  /// Negative for the listener's own sounds, so that they outrank all others.
  double distanceTo(const std::optional<glm::dvec3>& place) const;
  /// A free voice, or the one that matters least. Null if the new sound matters less still.
  Voice* voiceFor(const al::Buffer& sound, const std::optional<glm::dvec3>& place);
  void fade(const Voice& voice) const;

  // A buffer cannot be deleted before the sources that play it, nor either after the device.
  std::unique_ptr<al::Device> device_;
  SoundBank sounds_ = loadSounds();
  std::array<Voice, 32> voices_;
  glm::dvec3 listener_{0};
  std::uint64_t turns_ = 0;
};

}  // namespace cub
