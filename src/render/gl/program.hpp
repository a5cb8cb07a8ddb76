#pragma once

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include "render/gl/object.hpp"
#include "render/shader/source.hpp"

namespace cub::gl {

class Program {
 public:
  /// Throws a Failure with the driver's errors at their true places.
  Program(const ShaderSource& vertex, const ShaderSource& fragment);

  void use() const { glUseProgram(name()); }
  GLuint name() const { return object_.name(); }

  bool has(const char* uniform) const { return locate(uniform) >= 0; }

  // These set a uniform of the program in use. One that the shader lacks is passed over.
  void set(const char* uniform, int value) const;
  void set(const char* uniform, float value) const;
  void set(const char* uniform, glm::ivec2 value) const;
  void set(const char* uniform, glm::vec2 value) const;
  void set(const char* uniform, glm::vec3 value) const;
  void set(const char* uniform, glm::vec4 value) const;

 private:
  GLint locate(const char* uniform) const { return glGetUniformLocation(name(), uniform); }

  Object<Kind::Program> object_;
};

}  // namespace cub::gl
