#include <dlfcn.h>

#include <cstdlib>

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
  static void* const library = dlopen("libwayland-client.so.0", RTLD_LAZY | RTLD_NOLOAD);
  return reinterpret_cast<Symbol*>(dlsym(library, name));
}

void onFrameWanted(void* isAwaited, void* callback, std::uint32_t /*time*/) {
  *static_cast<bool*>(isAwaited) = false;
  fromWayland<void(void*)>("wl_proxy_destroy")(callback);
}

}  // namespace

bool hasWaylandDisplay() {
  if (std::getenv("WAYLAND_SOCKET") != nullptr) return true;
  const char* folder = std::getenv("XDG_RUNTIME_DIR");
  const char* name = std::getenv("WAYLAND_DISPLAY");
  if (name == nullptr) return false;
  const auto socket = std::filesystem::path(folder == nullptr ? "" : folder) / name;
  std::error_code ignored;
  return socket.is_absolute() && std::filesystem::is_socket(socket, ignored);
}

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
  void* callback =
      fromWayland<void*(void*, std::uint32_t, const void*, ...)>("wl_proxy_marshal_constructor")(
          surface, kFrameRequest, fromWayland<const void>("wl_callback_interface"), nullptr);
  isAwaited = callback != nullptr;
  if (isAwaited)
    fromWayland<int(void*, const void*, void*)>("wl_proxy_add_listener")(callback, &kListener,
                                                                         &isAwaited);
}

}  // namespace cub::platform
