#include "render/gl/object.hpp"

namespace cub::gl {

GLuint createObject(Kind kind) {
  GLuint name = 0;
  switch (kind) {
    case Kind::Texture: glGenTextures(1, &name); break;
    case Kind::Buffer: glGenBuffers(1, &name); break;
    case Kind::VertexArray: glGenVertexArrays(1, &name); break;
    case Kind::Framebuffer: glGenFramebuffers(1, &name); break;
    case Kind::Query: glGenQueries(1, &name); break;
    case Kind::Program: return glCreateProgram();
    case Kind::VertexShader: return glCreateShader(GL_VERTEX_SHADER);
    case Kind::FragmentShader: return glCreateShader(GL_FRAGMENT_SHADER);
  }
  return name;
}

void deleteObject(Kind kind, GLuint name) {
  switch (kind) {
    case Kind::Texture: return glDeleteTextures(1, &name);
    case Kind::Buffer: return glDeleteBuffers(1, &name);
    case Kind::VertexArray: return glDeleteVertexArrays(1, &name);
    case Kind::Framebuffer: return glDeleteFramebuffers(1, &name);
    case Kind::Query: return glDeleteQueries(1, &name);
    case Kind::Program: return glDeleteProgram(name);
    case Kind::VertexShader:
    case Kind::FragmentShader: return glDeleteShader(name);
  }
}

}  // namespace cub::gl
