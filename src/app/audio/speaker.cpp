#include "app/audio/speaker.hpp"

#include <algorithm>

#include "app/audio/mixer.hpp"
#include "core/platform/platform.hpp"

namespace cub {
namespace {

constexpr double kRetryMs = 2000;

std::unique_ptr<Mixer> mixerOn(std::unique_ptr<al::Device> device) {
  return device ? std::make_unique<Mixer>(std::move(device)) : nullptr;
}

}  // namespace

Speaker::Speaker() {
  platform::hushAudioLogs();
  open();
}

Speaker::Speaker(Loopback) : mixer_(mixerOn(al::Device::openLoopback(Loopback::kRate))) {}

Speaker::~Speaker() = default;

void Speaker::open() {
  triedAt_ = {};
  // Closing a lost device can be as slow as opening one.
  opening_ = std::async(std::launch::async, [lost = std::move(mixer_)]() mutable {
    lost.reset();
    platform::hushAudioDriver();
    return mixerOn(al::Device::openDefault());
  });
}

Mixer* Speaker::mixer() {
  if (opening_.valid() && opening_.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
    mixer_ = opening_.get();
    if (mixer_) {
      mixer_->setVolume(volume_);
      mixer_->setListener(place_, forward_);
    }
  }
  return mixer_.get();
}

void Speaker::setVolume(double volume) {
  volume_ = volume > 0 ? std::min(volume, 1.0) : 0;
  if (mixer()) mixer_->setVolume(volume_);
}

void Speaker::setListener(glm::dvec3 place, glm::dvec2 forward) {
  place_ = place;
  if (glm::length(forward) > 0) forward_ = glm::normalize(forward);
  if (mixer()) mixer_->setListener(place_, forward_);
}

void Speaker::play(std::string_view name, std::optional<glm::dvec3> place, double pitch) {
  if (volume_ > 0 && pitch > 0 && mixer()) mixer_->play(name, place, pitch);
}

void Speaker::setPaused(bool paused) {
  if (std::exchange(paused_, paused) == paused || !mixer()) return;
  if (paused) {
    mixer_->hold();
  } else {
    mixer_->release();
  }
}

void Speaker::dropHeld() {
  if (mixer()) mixer_->dropHeld();
}

void Speaker::update() {
  if (mixer() && mixer_->device().isConnected()) return mixer_->update();
  if (!opening_.valid() && triedAt_.milliseconds() > kRetryMs) open();
}

void Speaker::render(std::span<float> samples) {
  if (mixer()) mixer_->device().render(samples);
}

}  // namespace cub
