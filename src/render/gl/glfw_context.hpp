#pragma once

#include <glad/gl.h>

#include <GLFW/glfw3.h>
#include <glm/vec2.hpp>

#include <string>

namespace cub::gl {

/// GLFW, running. Its windows go when it does.
class Glfw {
 public:
  /// Throws a Failure, with `advice`, if there is no display.
  explicit Glfw(const char* advice);
  Glfw(const Glfw&) = delete;
  Glfw& operator=(const Glfw&) = delete;
  ~Glfw();

  /// A window, under the hints given so far, whose OpenGL 3.3 context is current. Throws Failure.
  GLFWwindow* open(glm::ivec2 size, GLFWmonitor* fullscreen = nullptr);
};

}  // namespace cub::gl
