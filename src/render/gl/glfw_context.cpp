#include "render/gl/glfw_context.hpp"

#include "core/platform/platform.hpp"
#include "render/gl/driver.hpp"

namespace cub::gl {
namespace {

std::string lastError() {
  const char* description = nullptr;
  glfwGetError(&description);
  return description == nullptr ? "the driver is too old" : description;
}

}  // namespace

Glfw::Glfw(const char* advice) {
  glfwInitHint(GLFW_COCOA_CHDIR_RESOURCES, GLFW_FALSE);  // Users' paths start where they are.
#ifdef GLFW_PLATFORM
  const bool hasX11 = glfwPlatformSupported(GLFW_PLATFORM_X11);
  const bool hasWayland = glfwPlatformSupported(GLFW_PLATFORM_WAYLAND);
  // GLFW would try Wayland even with no such display, and its library would complain before we
  // could.
  if (hasX11 && hasWayland)
    glfwInitHint(GLFW_PLATFORM,
                 platform::hasWaylandDisplay() ? GLFW_PLATFORM_WAYLAND : GLFW_PLATFORM_X11);
  if (!hasX11 && !hasWayland && platform::kSystem == platform::System::Linux)
    advice =
        "it was built without X11 or Wayland; install GLFW's development package, and build again";
#endif
  if (!glfwInit()) throw Failure({"no-display", "cannot open a window: " + lastError(), advice});
}

Glfw::~Glfw() {
  glfwTerminate();
}

// NOLINTNEXTLINE(readability-convert-member-functions-to-static): it needs GLFW to be running.
GLFWwindow* Glfw::open(glm::ivec2 size, GLFWmonitor* fullscreen) {
  glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
  glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
  glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
  glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
  glfwWindowHint(GLFW_OPENGL_DEBUG_CONTEXT, wantsDebugOutput());
  glfwWindowHint(GLFW_DEPTH_BITS, 0);
  glfwWindowHint(GLFW_STENCIL_BITS, 0);
  GLFWwindow* window = glfwCreateWindow(size.x, size.y, "cub3D", fullscreen, nullptr);
  if (window != nullptr) glfwMakeContextCurrent(window);
  if (window == nullptr || !startDriver(glfwGetProcAddress)) throw noDriver(lastError());
  return window;
}

}  // namespace cub::gl
