#include "gl/canvas.hpp"

#include "gl/driver.hpp"

namespace cub::gl {

Canvas::Canvas(glm::ivec2 size, Format format) : texture_({"the picture", format, size}) {
  bind();
  glFramebufferTexture(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, texture_.name(), 0);
  if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
    throw Failure({"limit-driver", "the picture is past the limit of what this driver can draw",
                   "ask for a smaller one"});
  }
}

void Canvas::bind() const {
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.name());
}

void Canvas::clear() const {
  bind();
  if (texture_.format().channels == GL_RGBA_INTEGER) {
    glClearBufferiv(GL_COLOR, 0, std::array<GLint, 4>{}.data());
  } else {
    glClearBufferfv(GL_COLOR, 0, std::array<GLfloat, 4>{}.data());
  }
}

void Canvas::readBottomUp(void* pixels) const {
  bind();
  glReadPixels(0, 0, size().x, size().y, texture_.format().channels, texture_.format().type,
               pixels);
  checkErrors("while drawing");
}

}  // namespace cub::gl
