#include "app/audio/device.hpp"

#define AL_ALEXT_PROTOTYPES
#include <alext.h>

#include <string_view>

namespace cub::al {
namespace {

// Longer than an output's buffer, so that tails are heard, and than the gap between footfalls.
constexpr std::chrono::seconds kLinger{1};

/// A recording must keep its silences, and OpenAL Soft 1.19 overwrites one when it resumes.
bool isRecorder(ALCdevice* device) {
  const ALCchar* name = alcGetString(device, ALC_ALL_DEVICES_SPECIFIER);
  return name != nullptr && std::string_view(name).ends_with("Wave File Writer");
}

}  // namespace

void Device::Close::operator()(ALCdevice* device) const {
  alcCloseDevice(device);
}

void Device::Close::operator()(ALCcontext* context) const {
  alcMakeContextCurrent(nullptr);
  alcDestroyContext(context);
}

std::unique_ptr<Device> Device::adopt(ALCdevice* handle, std::vector<ALCint> attributes) {
  if (handle == nullptr) return nullptr;
  auto device = std::make_unique<Device>();
  device->device_.reset(handle);
  attributes.insert(attributes.end(), {ALC_OUTPUT_LIMITER_SOFT, ALC_TRUE, 0});
  device->context_.reset(alcCreateContext(handle, attributes.data()));
  if (!device->context_ || !alcMakeContextCurrent(device->context_.get())) return nullptr;
  return device;
}

std::unique_ptr<Device> Device::openDefault() {
  ALCdevice* handle = alcOpenDevice(nullptr);
  auto device = adopt(handle, {});
  if (device) {
    device->canRest_ =
        alcIsExtensionPresent(handle, "ALC_SOFT_pause_device") && !isRecorder(handle);
    device->restIfIdle();
  }
  return device;
}

std::unique_ptr<Device> Device::openLoopback(int rate) {
  return adopt(alcLoopbackOpenDeviceSOFT(nullptr),
               {ALC_FREQUENCY, rate, ALC_FORMAT_CHANNELS_SOFT, ALC_STEREO_SOFT,
                ALC_FORMAT_TYPE_SOFT, ALC_FLOAT_SOFT});
}

bool Device::isConnected() const {
  ALCint connected = ALC_TRUE;
  alcGetIntegerv(device_.get(), ALC_CONNECTED, 1, &connected);
  return connected != ALC_FALSE;
}

void Device::wake() {
  wokenAt_ = Clock::now();
  if (!rest_.valid()) return;
  rest_.get();
  alcDeviceResumeSOFT(device_.get());
}

void Device::restIfIdle() {
  if (!canRest_ || rest_.valid() || Clock::now() - wokenAt_ < kLinger) return;
  // Stopping waits for the mixer's thread, which can take longer than a frame.
  rest_ = std::async(std::launch::async, alcDevicePauseSOFT, device_.get());
}

void Device::render(std::span<float> samples) {
  alcRenderSamplesSOFT(device_.get(), samples.data(), static_cast<ALCsizei>(samples.size() / 2));
}

}  // namespace cub::al
