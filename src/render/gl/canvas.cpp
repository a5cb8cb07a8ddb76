#include "render/gl/canvas.hpp"

#include "render/gl/driver.hpp"

namespace cub::gl {

Canvas::Canvas(const TextureSpec& spec) : texture_(spec) {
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

void Canvas::write(const Image& picture) {
  for (int y = 0; y < picture.height(); ++y) {
    texture_.write(picture.row(y).data(), {picture.width(), 1}, {0, picture.height() - 1 - y, 0});
  }
}

void Canvas::copyToWindow(glm::ivec2 windowSize) const {
  bind();
  glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
  glBlitFramebuffer(0, 0, size().x, size().y, 0, 0, windowSize.x, windowSize.y, GL_COLOR_BUFFER_BIT,
                    GL_NEAREST);
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
}

void Canvas::readBottomUp(glm::ivec2 corner, glm::ivec2 extent, void* pixels) const {
  bind();
  glReadPixels(corner.x, corner.y, extent.x, extent.y, texture_.format().channels,
               texture_.format().type, pixels);
  checkErrors("while drawing");
}

}  // namespace cub::gl
