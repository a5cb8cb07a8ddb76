// Preloaded to stand in for a machine with a GPU. It lists one more EGL device after the real ones,
// which claims to be hardware and draws with the first of them.

#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <dlfcn.h>

#include <string_view>

namespace {

constexpr unsigned kRendererName = 0x1F01;  // GL_RENDERER

struct Pretence {
  EGLDeviceEXT backing = nullptr;
  bool isOpen = false;
};

/// Its address is the device's handle.
Pretence& pretence() {
  static Pretence state;
  return state;
}

template <typename Function>
Function real(const char* name) {
  const auto find =
      reinterpret_cast<PFNEGLGETPROCADDRESSPROC>(dlsym(RTLD_NEXT, "eglGetProcAddress"));
  return reinterpret_cast<Function>(find(name));
}

EGLBoolean queryDevices(EGLint most, EGLDeviceEXT* devices, EGLint* count) {
  real<PFNEGLQUERYDEVICESEXTPROC>("eglQueryDevicesEXT")(most - 1, devices, count);
  pretence().backing = devices[0];
  devices[(*count)++] = &pretence();
  return EGL_TRUE;
}

const char* queryDeviceString(EGLDeviceEXT device, EGLint name) {
  if (device == &pretence()) return "EGL_EXT_device_drm";
  return real<PFNEGLQUERYDEVICESTRINGEXTPROC>("eglQueryDeviceStringEXT")(device, name);
}

const char* getString(unsigned name) {
  if (name == kRendererName && pretence().isOpen) return "Pretend GPU 4090";
  return real<decltype(&getString)>("glGetString")(name);
}

}  // namespace

extern "C" __eglMustCastToProperFunctionPointerType eglGetProcAddress(const char* procname) {
  using Any = __eglMustCastToProperFunctionPointerType;
  const std::string_view name = procname;
  if (name == "eglQueryDevicesEXT") return reinterpret_cast<Any>(queryDevices);
  if (name == "eglQueryDeviceStringEXT") return reinterpret_cast<Any>(queryDeviceString);
  if (name == "glGetString") return reinterpret_cast<Any>(getString);
  return real<Any>(procname);
}

extern "C" EGLDisplay eglGetPlatformDisplay(EGLenum platform, void* native_display,
                                            const EGLAttrib* attrib_list) {
  pretence().isOpen = native_display == &pretence();
  const auto open =
      reinterpret_cast<PFNEGLGETPLATFORMDISPLAYPROC>(dlsym(RTLD_NEXT, "eglGetPlatformDisplay"));
  return open(platform, pretence().isOpen ? pretence().backing : native_display, attrib_list);
}
