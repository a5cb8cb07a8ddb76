#include <glad/gl.h>

#include <EGL/egl.h>
#include <EGL/eglext.h>

#include <array>
#include <vector>

#include "gl/driver.hpp"
#include "gl/headless_context.hpp"

namespace cub::gl {
namespace {

std::vector<EGLDeviceEXT> listDevices() {
  const auto query =
      reinterpret_cast<PFNEGLQUERYDEVICESEXTPROC>(eglGetProcAddress("eglQueryDevicesEXT"));
  std::vector<EGLDeviceEXT> devices(16);
  EGLint count = 0;
  if (query != nullptr) query(static_cast<EGLint>(devices.size()), devices.data(), &count);
  devices.resize(count);
  return devices;
}

}  // namespace

class HeadlessContext::Source {
 public:
  Source();
  Source(const Source&) = delete;
  Source& operator=(const Source&) = delete;
  ~Source() { close(); }

 private:
  bool open(EGLDisplay display);
  void close();

  EGLDisplay display_ = nullptr;
  EGLContext context_ = nullptr;
};

HeadlessContext::Source::Source() {
  // Devices first: surfaceless is Mesa's alone, and would pass over an NVIDIA card.
  for (EGLDeviceEXT device : listDevices()) {
    if (open(eglGetPlatformDisplay(EGL_PLATFORM_DEVICE_EXT, device, nullptr))) return;
  }
  if (open(eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr))) return;
  throw noDriver("no EGL device offers it");
}

bool HeadlessContext::Source::open(EGLDisplay display) {
  if (!eglInitialize(display, nullptr, nullptr)) return false;
  display_ = display;
  // The profile is core by default.
  const std::array<EGLint, 7> attributes{
      EGL_CONTEXT_MAJOR_VERSION, 3,       EGL_CONTEXT_MINOR_VERSION, 3, EGL_CONTEXT_OPENGL_DEBUG,
      wantsDebugOutput(),        EGL_NONE};
  eglBindAPI(EGL_OPENGL_API);
  context_ = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, attributes.data());
  const bool opened = context_ != nullptr &&
                      eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context_) &&
                      startDriver(eglGetProcAddress);
  if (!opened) close();
  return opened;
}

void HeadlessContext::Source::close() {
  eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
  if (context_ != nullptr) eglDestroyContext(display_, context_);
  eglTerminate(display_);
}

HeadlessContext::HeadlessContext() : source_(std::make_unique<Source>()) {}
HeadlessContext::~HeadlessContext() = default;

}  // namespace cub::gl
