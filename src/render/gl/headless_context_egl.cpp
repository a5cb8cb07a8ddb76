#include <glad/gl.h>

#define EGLAPIENTRY  // glad's copy of khrplatform.h keeps out the real one, and lacks this.
#include <EGL/egl.h>
#include <EGL/eglext.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <functional>

#include "render/gl/device_choice.hpp"
#include "render/gl/driver.hpp"
#include "render/gl/headless_context.hpp"

namespace cub::gl {
namespace {

template <typename Function>
Function extension(const char* name) {
  return reinterpret_cast<Function>(eglGetProcAddress(name));
}

bool isSoftware(EGLDeviceEXT device) {
  const auto query = extension<PFNEGLQUERYDEVICESTRINGEXTPROC>("eglQueryDeviceStringEXT");
  const char* extensions = query == nullptr ? nullptr : query(device, EGL_EXTENSIONS);
  return extensions != nullptr && std::string_view(extensions).contains("EGL_MESA_device_software");
}

std::vector<EGLDeviceEXT> devicesHardwareFirst() {
  const auto query = extension<PFNEGLQUERYDEVICESEXTPROC>("eglQueryDevicesEXT");
  std::vector<EGLDeviceEXT> devices(64);
  EGLint count = 0;
  if (query != nullptr) query(static_cast<EGLint>(devices.size()), devices.data(), &count);
  devices.resize(count);
  std::ranges::stable_sort(devices, {}, isSoftware);
  return devices;
}

/// Mesa obeys the variable only where it chooses the device itself.
bool wantsSoftware() {
  const char* value = std::getenv("LIBGL_ALWAYS_SOFTWARE");
  constexpr std::array<std::string_view, 6> kOff{"", "0", "N", "NO", "F", "FALSE"};
  return value != nullptr && !std::ranges::contains(kOff, upperCase(value));
}

}  // namespace

/// A context on one display, while one is open.
class EglConnection {  // NOLINT(misc-use-internal-linkage): HeadlessContext holds one.
 public:
  EglConnection() = default;
  EglConnection(const EglConnection&) = delete;
  EglConnection& operator=(const EglConnection&) = delete;
  ~EglConnection() { close(); }

  /// Opens each device in turn until `accepts` its renderer's name, and says whether it did.
  bool openFirst(bool softwareOnly, const std::function<bool(const std::string&)>& accepts) {
    bool anyOpened = false;
    const auto offer = [&](EGLenum platform, EGLDeviceEXT device) {
      if (!open(eglGetPlatformDisplay(platform, device, nullptr))) return false;
      anyOpened = true;
      return accepts(driverName());
    };
    // Devices first: surfaceless is Mesa's alone, and would pass over an NVIDIA card.
    for (EGLDeviceEXT device : devicesHardwareFirst()) {
      if ((!softwareOnly || isSoftware(device)) && offer(EGL_PLATFORM_DEVICE_EXT, device))
        return true;
    }
    return !anyOpened && offer(EGL_PLATFORM_SURFACELESS_MESA, nullptr);
  }

 private:
  bool open(EGLDisplay display) {
    close();
    if (!eglInitialize(display, nullptr, nullptr)) return false;
    display_ = display;
    // The profile is core by default.
    const std::array<EGLint, 7> attributes{
        EGL_CONTEXT_MAJOR_VERSION, 3,       EGL_CONTEXT_MINOR_VERSION, 3, EGL_CONTEXT_OPENGL_DEBUG,
        wantsDebugOutput(),        EGL_NONE};
    eglBindAPI(EGL_OPENGL_API);
    context_ = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, attributes.data());
    return context_ != nullptr &&
           eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context_) &&
           startDriver(eglGetProcAddress);
  }

  void close() {
    if (display_ == nullptr) return;
    eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    if (context_ != nullptr) eglDestroyContext(display_, context_);
    eglTerminate(display_);
    display_ = context_ = nullptr;
  }

  EGLDisplay display_ = nullptr;
  EGLContext context_ = nullptr;
};

std::vector<std::string> listDevices() {
  std::vector<std::string> names;
  EglConnection().openFirst(false, [&](const std::string& name) {
    names.push_back(name);
    return false;
  });
  if (names.empty()) throw noDriver("no EGL device offers it");
  return names;
}

class HeadlessContext::Source {
 public:
  EglConnection connection;
};

HeadlessContext::HeadlessContext(const std::string& device) : source_(std::make_unique<Source>()) {
  const bool softwareOnly = device.empty() && wantsSoftware();
  std::vector<std::string> passedOver;
  if (source_->connection.openFirst(softwareOnly, [&](const std::string& name) {
        if (isDeviceWished(device, static_cast<int>(passedOver.size()), name)) return true;
        passedOver.push_back(name);
        return false;
      }))
    return;
  if (!passedOver.empty()) throw noSuchDevice(device, passedOver);
  throw noDriver(softwareOnly ? "LIBGL_ALWAYS_SOFTWARE is set, and no software driver offers it"
                              : "no EGL device offers it");
}

HeadlessContext::~HeadlessContext() = default;

}  // namespace cub::gl
