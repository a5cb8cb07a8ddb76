#include "window/window.hpp"

#include <GLFW/glfw3.h>
#include <glm/common.hpp>

#include "gl/driver.hpp"

namespace cub {
namespace {

std::string lastError() {
  const char* description = nullptr;
  glfwGetError(&description);
  return description == nullptr ? "the driver is too old" : description;
}

GLFWwindow* createWindow(const WindowSpec& spec) {
  glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
  glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
  glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
  glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
  glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
  glfwWindowHint(GLFW_DEPTH_BITS, 0);
  glfwWindowHint(GLFW_STENCIL_BITS, 0);
  glfwWindowHintString(GLFW_X11_CLASS_NAME, "cub3D");

  glm::ivec2 size = spec.size;
  GLFWmonitor* monitor = glfwGetPrimaryMonitor();
  if (const GLFWvidmode* mode = monitor == nullptr ? nullptr : glfwGetVideoMode(monitor)) {
    const glm::ivec2 screen(mode->width, mode->height);
    glm::vec2 scale(1);
    glfwGetMonitorContentScale(monitor, &scale.x, &scale.y);
    size = spec.fullscreen ? screen : glm::min(size, glm::ivec2(glm::vec2(screen) / scale));
  }
  return glfwCreateWindow(size.x, size.y, spec.title.c_str(), spec.fullscreen ? monitor : nullptr,
                          nullptr);
}

}  // namespace

Window::Library::Library() {
  if (glfwInit()) return;
  throw Failure({"no-display", "cannot open a window: " + lastError(),
                 "run it from a desktop session, or over 'ssh -X'; 'cub3D render FILE -o OUT.png' "
                 "and 'cub3D check FILE' need no display"});
}

Window::Library::~Library() {
  glfwTerminate();
}

void Window::Destroy::operator()(GLFWwindow* window) const {
  glfwDestroyWindow(window);
}

Window::Window(const WindowSpec& spec) : handle_(createWindow(spec)) {
  if (handle_) glfwMakeContextCurrent(handle());
  if (!handle_ || !gl::startDriver(glfwGetProcAddress)) throw gl::noDriver(lastError());
  glfwSwapInterval(1);
  listen();
}

Window& Window::disturb(GLFWwindow* handle) {
  Window& window = *static_cast<Window*>(glfwGetWindowUserPointer(handle));
  window.disturbed_ = true;
  return window;
}

void Window::listen() {
  glfwSetWindowUserPointer(handle(), this);
  // GLFW releases every key when the focus goes, so none can stick.
  glfwSetKeyCallback(handle(), [](GLFWwindow* source, int key, int, int action, int) {
    Window& window = disturb(source);
    if (key == GLFW_KEY_UNKNOWN) return;
    window.held_[key] = action != GLFW_RELEASE;
    if (action == GLFW_PRESS) window.pressed_[key] = true;
  });
  glfwSetScrollCallback(handle(), [](GLFWwindow* source, double, double) { disturb(source); });
  glfwSetWindowRefreshCallback(handle(), [](GLFWwindow* source) { disturb(source); });
  glfwSetFramebufferSizeCallback(handle(), [](GLFWwindow* source, int, int) { disturb(source); });
}

void Window::takeEvents(double seconds) {
  pressed_.reset();
  disturbed_ = false;
  if (seconds > 0) {
    glfwWaitEventsTimeout(seconds);
  } else {
    glfwPollEvents();
  }
}

bool Window::shouldClose() const {
  return glfwWindowShouldClose(handle());
}

bool Window::isVisible() const {
  return !glfwGetWindowAttrib(handle(), GLFW_ICONIFIED) && pixelSize().x > 0 && pixelSize().y > 0;
}

glm::ivec2 Window::pixelSize() const {
  glm::ivec2 size(0);
  glfwGetFramebufferSize(handle(), &size.x, &size.y);
  return size;
}

float Window::uiScale() const {
  glm::vec2 scale(1);
  glm::ivec2 size(0);
  glfwGetWindowContentScale(handle(), &scale.x, &scale.y);
  glfwGetWindowSize(handle(), &size.x, &size.y);
  // Where the window is measured in points, the system does the scaling.
  return size == pixelSize() ? scale.y : 1;
}

void Window::present() {
  glfwSwapBuffers(handle());
}

}  // namespace cub
