#include "gl/headless_context.hpp"

#include <glad/gl.h>

#include <EGL/egl.h>
#include <EGL/eglext.h>

#include <array>
#include <span>

#include "gl/driver.hpp"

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

HeadlessContext::HeadlessContext() {
  // Devices first: surfaceless is Mesa's alone, and would pass over an NVIDIA card.
  for (EGLDeviceEXT device : listDevices()) {
    if (open(eglGetPlatformDisplay(EGL_PLATFORM_DEVICE_EXT, device, nullptr))) return;
  }
  if (open(eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr))) return;
  throw noDriver("no EGL device offers it");
}

HeadlessContext::~HeadlessContext() {
  close();
}

bool HeadlessContext::open(void* display) {
  if (!eglInitialize(display, nullptr, nullptr)) return false;
  display_ = display;
  constexpr std::array kCore33{EGL_CONTEXT_MAJOR_VERSION, 3, EGL_CONTEXT_MINOR_VERSION, 3,
                               EGL_NONE};
  eglBindAPI(EGL_OPENGL_API);
  context_ = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, kCore33.data());
  const bool opened = context_ != nullptr &&
                      eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context_) &&
                      startDriver(eglGetProcAddress);
  if (!opened) close();
  return opened;
}

void HeadlessContext::close() {
  eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
  if (context_ != nullptr) eglDestroyContext(display_, context_);
  eglTerminate(display_);
}

}  // namespace cub::gl
