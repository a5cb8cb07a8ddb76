#pragma once

#include <glm/vec2.hpp>

#include <bitset>
#include <memory>
#include <string>

struct GLFWwindow;

namespace cub {

struct WindowSpec {
  std::string title;
  glm::ivec2 size;  ///< Clamped to the screen.
  bool fullscreen = false;
};

/// The game's window and its OpenGL context. GL objects must go before it does.
class Window {
 public:
  /// Throws a Failure that says what to do if there is no display or no OpenGL 3.3.
  explicit Window(const WindowSpec& spec);
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;
  ~Window() = default;

  /// Takes in the events that have come, first waiting up to `seconds` if there are none.
  void takeEvents(double seconds);
  /// Whether any event came in the last takeEvents.
  bool wasDisturbed() const { return disturbed_; }

  // Keys are GLFW's codes. A tap too brief to span two frames still counts as held for one.
  bool isHeld(int key) const { return held_[key] || pressed_[key]; }
  bool wasPressed(int key) const { return pressed_[key]; }

  bool shouldClose() const;
  bool isVisible() const;
  glm::ivec2 pixelSize() const;
  /// How much larger than usual text should be, in the units of the window's size.
  float uiScale() const;
  void present();

  GLFWwindow* handle() const { return handle_.get(); }

 private:
  struct Library {
    Library();
    Library(const Library&) = delete;
    Library& operator=(const Library&) = delete;
    ~Library();
  };
  struct Destroy {
    void operator()(GLFWwindow* window) const;
  };
  static constexpr int kKeyCodes = 512;

  static Window& disturb(GLFWwindow* handle);
  void listen();

  Library library_;
  std::unique_ptr<GLFWwindow, Destroy> handle_;
  std::bitset<kKeyCodes> held_;
  std::bitset<kKeyCodes> pressed_;
  bool disturbed_ = true;
};

}  // namespace cub
