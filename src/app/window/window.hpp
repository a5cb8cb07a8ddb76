#pragma once

#include <glm/vec2.hpp>

#include <string>

#include "app/controls/devices.hpp"
#include "app/window/frame_pacer.hpp"
#include "core/platform/platform.hpp"
#include "render/gl/glfw_context.hpp"

namespace cub {

/// The size that fills a screen, in the units in which a window is asked for.
glm::ivec2 largestWindow(glm::ivec2 videoMode, glm::vec2 contentScale,
                         platform::System system = platform::kSystem);

/// The game's window and its OpenGL context. GL objects must go before it does.
class Window {
 public:
  /// The size is clamped to the screen. Throws a Failure that says what to do if there is no
  /// display or no OpenGL 3.3.
  Window(glm::ivec2 size, bool fullscreen);
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;
  ~Window() = default;

  /// Takes in the events that have come, first waiting up to `seconds` if there are none.
  void takeEvents(double seconds);
  const Devices& devices() const { return devices_; }
  /// For keys that have been dealt with, and must mean nothing more, even while they are held.
  void forgetPresses();
  /// The same, for mouse buttons alone.
  void forgetClicks();
  /// Whether any event came in the last takeEvents.
  bool hadEvents() const { return hadEvents_; }

  /// Hides the cursor and takes its motion, while this is wanted and the window has the focus.
  void captureMouse(bool wanted);
  void setTitle(const std::string& title);
  void setFullscreen(bool fullscreen);
  void setVsync(bool vsync) { pacer_.setVsync(vsync); }

  /// By its close button, or by a signal.
  bool shouldClose() const;
  bool isVisible() const;
  /// Whether it has had the focus, and another window has it now.
  bool isLeft() const { return left_; }
  glm::ivec2 pixelSize() const;
  /// How much larger than usual text should be, in the units of the window's size.
  float uiScale() const;
  void present() { pacer_.present(); }

  GLFWwindow* handle() const { return handle_; }

 private:
  static Window& noteEvent(GLFWwindow* handle);
  void listen();
  void onKey(int key, int action);
  void onCursor(glm::dvec2 position);
  void unsettle();
  bool isSettled() const;
  void readGamepad();

  gl::Glfw glfw_;
  GLFWwindow* handle_;
  FramePacer pacer_;
  Devices devices_;
  bool hadEvents_ = true;
  bool captured_ = false;
  bool left_ = false;
  bool crossed_ = false;    ///< The cursor has just entered or left.
  double unsettledAt_ = 0;  ///< In GLFW's seconds, as is the next.
  double polledAt_ = 0;
  glm::dvec2 cursor_{0};
  glm::ivec2 windowedCorner_{64, 64};
  glm::ivec2 windowedSize_;
};

}  // namespace cub
