#include "app/audio/mixer.hpp"

#include <alext.h>

#include <algorithm>

namespace cub {
namespace {

constexpr double kEarshot = 24;
constexpr double kFullGainWithin = 1.5;
constexpr double kHalfGainAfter = 4;   // Further units.
constexpr float kSourceRadius = 0.4F;  // A sound underfoot reaches both ears.
// A crowd in unison would only be louder, and would drown everything else.
constexpr int kMostCopies = 4;

/// OpenAL's inverse model never reaches silence and its linear one barely fades, so blend them.
double gainAt(double distance) {
  const double spreading = 1 / (1 + std::max(distance - kFullGainWithin, 0.0) / kHalfGainAfter);
  return spreading * (1 - std::pow(std::clamp(distance / kEarshot, 0.0, 1.0), 2));
}

/// The world's axes are left-handed, and OpenAL's right-handed with y up.
glm::vec3 toAl(glm::dvec3 world) {
  return {world.x, world.z, world.y};
}

bool hasStopped(const al::Source& source) {
  ALint state = AL_STOPPED;
  alGetSourcei(source.name(), AL_SOURCE_STATE, &state);
  return state == AL_STOPPED;
}

}  // namespace

Mixer::Mixer(std::unique_ptr<al::Device> device) : device_(std::move(device)) {
  alDistanceModel(AL_NONE);
}

// NOLINTNEXTLINE(readability-convert-member-functions-to-static): it needs this mixer's context.
void Mixer::setVolume(double volume) {
  alListenerf(AL_GAIN, static_cast<float>(volume));
}

void Mixer::setListener(glm::dvec3 place, glm::dvec2 forward) {
  listener_ = place;
  const glm::vec3 position = toAl(place);
  const glm::vec3 ahead = toAl({forward, 0});
  const std::array<float, 6> aheadAndUp{ahead.x, ahead.y, ahead.z, 0, 1, 0};
  alListener3f(AL_POSITION, position.x, position.y, position.z);
  alListenerfv(AL_ORIENTATION, aheadAndUp.data());
  for (const Voice& voice : voices_) {
    if (voice.state != State::Free) fade(voice);
  }
}

double Mixer::distanceTo(const std::optional<glm::dvec3>& place) const {
  return place ? glm::distance(*place, listener_) : -1;
}

void Mixer::fade(const Voice& voice) const {
  alSourcef(voice.source.name(), AL_GAIN, static_cast<float>(gainAt(distanceTo(voice.place))));
}

Mixer::Voice* Mixer::voiceFor(const al::Buffer& sound, const std::optional<glm::dvec3>& place) {
  const auto isCopy = [&](const Voice& voice) {
    return voice.state != State::Free && voice.sound == &sound;
  };
  const bool crowded = std::count_if(voices_.begin(), voices_.end(), isCopy) >= kMostCopies;
  const auto worth = [&](const Voice& voice) {
    return std::pair(-distanceTo(voice.place), voice.turn);
  };
  Voice* least = nullptr;
  for (Voice& voice : voices_) {
    if (crowded && !isCopy(voice)) continue;
    if (voice.state == State::Free) return &voice;
    if (least == nullptr || worth(voice) < worth(*least)) least = &voice;
  }
  return least != nullptr && distanceTo(place) <= distanceTo(least->place) ? least : nullptr;
}

void Mixer::play(std::string_view name, std::optional<glm::dvec3> place, double pitch) {
  const auto found = sounds_.find(name);
  const bool inEarshot = distanceTo(place) < kEarshot;
  if (found == sounds_.end() || !inEarshot) return;
  Voice* voice = voiceFor(found->second, place);
  if (voice == nullptr) return;
  voice->state = State::Playing;
  voice->sound = &found->second;
  voice->place = place;
  voice->turn = ++turns_;

  const ALuint source = voice->source.name();
  const glm::vec3 position = toAl(place.value_or(glm::dvec3(0)));
  alSourceStop(source);  // Only a stopped source may change its buffer.
  alSourcei(source, AL_BUFFER, static_cast<ALint>(voice->sound->name()));
  alSourcei(source, AL_SOURCE_RELATIVE, place ? AL_FALSE : AL_TRUE);
  alSource3f(source, AL_POSITION, position.x, position.y, position.z);
  alSourcef(source, AL_SOURCE_RADIUS, place ? kSourceRadius : 0);
  alSourcef(source, AL_PITCH, static_cast<float>(std::clamp(pitch, 0.25, 4.0)));
  fade(*voice);
  device_->wake();
  alSourcePlay(source);
}

void Mixer::hold() {
  for (Voice& voice : voices_) {
    if (voice.state != State::Playing) continue;
    alSourcePause(voice.source.name());
    // One that has just ended would start again on release.
    voice.state = hasStopped(voice.source) ? State::Free : State::Held;
  }
}

void Mixer::release() {
  for (Voice& voice : voices_) {
    if (voice.state != State::Held) continue;
    voice.state = State::Playing;
    device_->wake();
    alSourcePlay(voice.source.name());
  }
}

void Mixer::dropHeld() {
  for (Voice& voice : voices_) {
    if (voice.state != State::Held) continue;
    alSourceStop(voice.source.name());
    voice.state = State::Free;
  }
}

void Mixer::update() {
  for (Voice& voice : voices_) {
    if (voice.state != State::Playing) continue;
    device_->wake();
    if (hasStopped(voice.source)) voice.state = State::Free;
  }
  device_->restIfIdle();
}

}  // namespace cub
