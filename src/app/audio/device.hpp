#pragma once

#include <alc.h>

#include <chrono>
#include <future>
#include <memory>
#include <span>
#include <vector>

namespace cub::al {

/// An output and its context, which is current while this lives.
class Device {
 public:
  /// Each is null if it cannot be opened.
  static std::unique_ptr<Device> openDefault();
  static std::unique_ptr<Device> openLoopback(int rate);

  /// False, for good, once the output has been unplugged or its server has stopped.
  bool isConnected() const;
  /// Runs the mixer, and keeps it running for a while.
  void wake();
  /// Stops the mixer, which costs CPU even in silence, unless it was woken lately.
  void restIfIdle();
  /// Mixes a loopback's next stereo samples.
  void render(std::span<float> samples);

 private:
  using Clock = std::chrono::steady_clock;
  struct Close {
    void operator()(ALCdevice* device) const;
    void operator()(ALCcontext* context) const;
  };

  static std::unique_ptr<Device> adopt(ALCdevice* handle, std::vector<ALCint> attributes);

  std::unique_ptr<ALCdevice, Close> device_;
  std::unique_ptr<ALCcontext, Close> context_;
  bool canRest_ = false;
  Clock::time_point wokenAt_;
  std::future<void> rest_;  ///< Valid while the mixer is stopping or stopped.
};

}  // namespace cub::al
