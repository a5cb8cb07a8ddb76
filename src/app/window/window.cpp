#include "app/window/window.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <utility>

#include "app/controls/gamepads.hpp"

namespace cub {
namespace {

constexpr double kSettleSeconds = 0.2;

GLFWwindow* createWindow(gl::Glfw& glfw, glm::ivec2 size, bool fullscreen) {
  glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
  glfwWindowHintString(GLFW_X11_CLASS_NAME, "cub3D");
#ifdef GLFW_WAYLAND_APP_ID
  glfwWindowHintString(GLFW_WAYLAND_APP_ID, "cub3D");  // The launcher's name, for its icon.
#endif
  GLFWmonitor* monitor = glfwGetPrimaryMonitor();
  if (const GLFWvidmode* mode = monitor == nullptr ? nullptr : glfwGetVideoMode(monitor)) {
    const glm::ivec2 screen(mode->width, mode->height);
    glm::vec2 scale(1);
    glfwGetMonitorContentScale(monitor, &scale.x, &scale.y);
    size = fullscreen ? screen : glm::min(size, largestWindow(screen, scale));
  }
  return glfw.open(size, fullscreen ? monitor : nullptr);
}

}  // namespace

glm::ivec2 largestWindow(glm::ivec2 videoMode, glm::vec2 contentScale, platform::System system) {
  // macOS gives the mode in points already.
  return system == platform::System::MacOs ? videoMode
                                           : glm::ivec2(glm::vec2(videoMode) / contentScale);
}

Window::Window(glm::ivec2 size, bool fullscreen)
    : glfw_(
          "run it from a desktop session, or over 'ssh -X'; 'cub3D render FILE -o OUT.png' and "
          "'cub3D check FILE' need no display"),
      handle_(createWindow(glfw_, size, fullscreen)),
      pacer_(handle_),
      windowedSize_(size) {
  if (glfwRawMouseMotionSupported()) glfwSetInputMode(handle(), GLFW_RAW_MOUSE_MOTION, GLFW_TRUE);
  windowedSize_ = glm::min(size, pixelSize());
  listen();
}

Window& Window::noteEvent(GLFWwindow* handle) {
  Window& window = *static_cast<Window*>(glfwGetWindowUserPointer(handle));
  window.hadEvents_ = true;
  return window;
}

void Window::listen() {
  glfwSetWindowUserPointer(handle(), this);
  // GLFW releases every key when the focus goes, so none can stick.
  glfwSetKeyCallback(handle(), [](GLFWwindow* source, int key, int scancode, int action, int mods) {
    Window& window = noteEvent(source);
    if ((mods & GLFW_MOD_SUPER) == 0 || action == GLFW_RELEASE) {
      window.onKey(keyMeant(key, scancode), action);
    } else if (const auto meant = keyOfChord(key); meant && action == GLFW_PRESS) {
      window.devices_.presses.push_back(*meant);
    }
  });
  glfwSetMouseButtonCallback(handle(), [](GLFWwindow* source, int button, int action, int) {
    Window& window = noteEvent(source);
    if (action == GLFW_RELEASE || window.isSettled())
      window.onKey(kFirstMouseButton + button, action);
  });
  glfwSetCursorEnterCallback(handle(),
                             [](GLFWwindow* source, int) { noteEvent(source).crossed_ = true; });
  glfwSetCursorPosCallback(
      handle(), [](GLFWwindow* source, double x, double y) { noteEvent(source).onCursor({x, y}); });
  glfwSetScrollCallback(handle(), [](GLFWwindow* source, double, double notches) {
    noteEvent(source).devices_.wheel += notches;
  });
  glfwSetDropCallback(handle(), [](GLFWwindow* source, int count, const char** paths) {
    if (count > 0) noteEvent(source).devices_.dropped = paths[0];
  });
  glfwSetWindowFocusCallback(handle(), [](GLFWwindow* source, int focused) {
    Window& window = noteEvent(source);
    window.left_ = focused == GLFW_FALSE;
    window.unsettle();
  });
  glfwSetWindowRefreshCallback(handle(), [](GLFWwindow* source) { noteEvent(source); });
  glfwSetFramebufferSizeCallback(handle(), [](GLFWwindow* source, int, int) { noteEvent(source); });
}

void Window::onKey(int key, int action) {
  if (key == GLFW_KEY_UNKNOWN) return;
  if (action != GLFW_REPEAT) devices_.held[key] = action == GLFW_PRESS;
  if (action == GLFW_PRESS) devices_.presses.push_back(key);
  if (action == GLFW_REPEAT) devices_.repeats.push_back(key);
}

void Window::onCursor(glm::dvec2 position) {
  // On entering, X11 reports the cursor's true place instead of where its motion has led.
  const bool jumped = std::exchange(crossed_, false);
  if (captured_ && isSettled() && !jumped) devices_.mouse += position - cursor_;
  cursor_ = position;
}

void Window::unsettle() {
  unsettledAt_ = glfwGetTime();
  forgetClicks();
}

/// The click that brings the player back, a second one, and the rest of the hand's sweep are not
/// play. An event has no time of its own, and after a slow frame may be as old as the last poll.
bool Window::isSettled() const {
  return !left_ && polledAt_ - unsettledAt_ > kSettleSeconds;
}

void Window::readGamepad() {
  devices_.lastPad = devices_.pad;
  devices_.pad = {};
  if (!glfwGetWindowAttrib(handle(), GLFW_FOCUSED)) return;
  readGamepads(devices_);
  // Menus read the pad for themselves, but only in frames that are drawn.
  const auto isDown = [](const GLFWgamepadstate& pad) {
    return std::ranges::contains(pad.buttons, GLFW_PRESS);
  };
  hadEvents_ = hadEvents_ || isDown(devices_.pad) || isDown(devices_.lastPad);
}

void Window::takeEvents(double seconds) {
  devices_.presses.clear();
  devices_.repeats.clear();
  devices_.mouse = {0, 0};
  devices_.wheel = 0;
  devices_.dropped.clear();
  hadEvents_ = false;
  if (seconds > 0) {
    glfwWaitEventsTimeout(seconds);
  } else {
    glfwPollEvents();
  }
  pacer_.wait();
  polledAt_ = glfwGetTime();
  crossed_ = false;
  readGamepad();
}

void Window::forgetPresses() {
  for (const int key : std::exchange(devices_.presses, {})) devices_.held[key] = false;
  forgetClicks();
}

void Window::forgetClicks() {
  std::erase_if(devices_.presses, [](int key) { return key >= kFirstMouseButton; });
  for (int key = kFirstMouseButton; key < kKeyCount; ++key) devices_.held[key] = false;
}

void Window::captureMouse(bool wanted) {
  const bool capture = wanted && glfwGetWindowAttrib(handle(), GLFW_FOCUSED);
  if (capture == captured_) return;
  captured_ = capture;
  glfwSetInputMode(handle(), GLFW_CURSOR, capture ? GLFW_CURSOR_DISABLED : GLFW_CURSOR_NORMAL);
  glfwGetCursorPos(handle(), &cursor_.x, &cursor_.y);
  if (capture) unsettle();
}

void Window::setTitle(const std::string& title) {
  glfwSetWindowTitle(handle(), title.c_str());
}

void Window::setFullscreen(bool fullscreen) {
  if (fullscreen == (glfwGetWindowMonitor(handle()) != nullptr)) return;
  GLFWmonitor* monitor = glfwGetPrimaryMonitor();
  const GLFWvidmode* mode = monitor == nullptr ? nullptr : glfwGetVideoMode(monitor);
  if (mode == nullptr) return;
  if (fullscreen) {
    glfwGetWindowPos(handle(), &windowedCorner_.x, &windowedCorner_.y);
    glfwGetWindowSize(handle(), &windowedSize_.x, &windowedSize_.y);

    glfwSetWindowMonitor(handle(), monitor, 0, 0, mode->width, mode->height, mode->refreshRate);
  } else {
    glfwSetWindowMonitor(handle(), nullptr, windowedCorner_.x, windowedCorner_.y, windowedSize_.x,
                         windowedSize_.y, 0);
  }
  unsettle();
  pacer_.restoreVsync();
}

bool Window::shouldClose() const {
  return glfwWindowShouldClose(handle()) || platform::isAskedToQuit();
}

bool Window::isVisible() const {
  return glfwGetWindowAttrib(handle(), GLFW_VISIBLE) && !pacer_.isHidden() &&
         !glfwGetWindowAttrib(handle(), GLFW_ICONIFIED) && pixelSize().x > 0 && pixelSize().y > 0;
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

}  // namespace cub
