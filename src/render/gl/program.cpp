#include "render/gl/program.hpp"

#include "render/shader/driver_log.hpp"

namespace cub::gl {
namespace {

/// Some drivers log on success, so only the status counts.
void checkStatus(GLuint object, GLenum status, PFNGLGETSHADERIVPROC get,
                 PFNGLGETSHADERINFOLOGPROC getLog, const ShaderSource& source) {
  GLint succeeded = GL_FALSE;
  get(object, status, &succeeded);
  if (succeeded) return;
  GLint length = 0;
  get(object, GL_INFO_LOG_LENGTH, &length);
  std::string log(length, '\0');
  getLog(object, length, &length, log.data());
  log.resize(length);
  throw Failure(readDriverLog(log, source));
}

template <Kind kStage>
Object<kStage> compile(const ShaderSource& source) {
  Object<kStage> shader;
  const char* text = source.text.c_str();
  glShaderSource(shader.name(), 1, &text, nullptr);
  glCompileShader(shader.name());
  checkStatus(shader.name(), GL_COMPILE_STATUS, glGetShaderiv, glGetShaderInfoLog, source);
  return shader;
}

}  // namespace

Program::Program(const ShaderSource& vertex, const ShaderSource& fragment) {
  const auto vertexShader = compile<Kind::VertexShader>(vertex);
  const auto fragmentShader = compile<Kind::FragmentShader>(fragment);
  glAttachShader(name(), vertexShader.name());
  glAttachShader(name(), fragmentShader.name());
  glLinkProgram(name());
  glDetachShader(name(), vertexShader.name());
  glDetachShader(name(), fragmentShader.name());
  checkStatus(name(), GL_LINK_STATUS, glGetProgramiv, glGetProgramInfoLog, fragment);
}

void Program::set(const char* uniform, int value) const {
  glUniform1i(locate(uniform), value);
}

void Program::set(const char* uniform, float value) const {
  glUniform1f(locate(uniform), value);
}

void Program::set(const char* uniform, glm::ivec2 value) const {
  glUniform2i(locate(uniform), value.x, value.y);
}

void Program::set(const char* uniform, glm::vec2 value) const {
  glUniform2f(locate(uniform), value.x, value.y);
}

void Program::set(const char* uniform, glm::vec3 value) const {
  glUniform3f(locate(uniform), value.x, value.y, value.z);
}

void Program::set(const char* uniform, glm::vec4 value) const {
  glUniform4f(locate(uniform), value.x, value.y, value.z, value.w);
}

}  // namespace cub::gl
