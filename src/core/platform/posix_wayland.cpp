#include <dlfcn.h>

#include "core/platform/platform.hpp"

#ifdef __ELF__
// Weak, as a GLFW built for X11 alone lacks it.
extern "C" [[gnu::weak]] void* glfwGetWaylandWindow(GLFWwindow* window);
#endif

namespace cub::platform {
namespace {

/// GLFW has loaded the library by now, so the game need not be linked with it.
template <typename Symbol>
Symbol* fromWayland(const char* name) {
  return reinterpret_cast<Symbol*>(
      dlsym(dlopen("libwayland-client.so.0", RTLD_LAZY | RTLD_NOLOAD), name));
}

void onFrameWanted(void* isAwaited, void* callback, std::uint32_t /*time*/) {
  *static_cast<bool*>(isAwaited) = false;
  static const auto destroy = fromWayland<void(void*)>("wl_proxy_destroy");
  destroy(callback);
}

}  // namespace

WaylandSurface* waylandSurfaceOf([[maybe_unused]] GLFWwindow* window) {
#ifdef __ELF__
  if (glfwGetWaylandWindow != nullptr)
    return static_cast<WaylandSurface*>(glfwGetWaylandWindow(window));
#endif
  return nullptr;
}

void awaitFrameCallback(WaylandSurface* surface, bool& isAwaited) {
  constexpr std::uint32_t kFrameRequest = 3;  // Of wl_surface.
  static constexpr auto kListener = &onFrameWanted;
  static const auto send =
      fromWayland<void*(void*, std::uint32_t, const void*, ...)>("wl_proxy_marshal_constructor");
  static const auto listen = fromWayland<int(void*, const void*, void*)>("wl_proxy_add_listener");
  static const auto interface = fromWayland<const void>("wl_callback_interface");
  void* callback = send(surface, kFrameRequest, interface, nullptr);
  isAwaited = callback != nullptr &&
              listen(callback, static_cast<const void*>(&kListener), &isAwaited) == 0;
}

}  // namespace cub::platform
