#include "render/gl/canvas.hpp"

#include "render/gl/driver.hpp"

namespace cub::gl {

Canvas::Canvas(const TextureSpec& spec, int outputs) {
  bind();
  std::vector<GLenum> attachments;
  for (int output = 0; output < outputs; ++output) {
    attachments.push_back(GL_COLOR_ATTACHMENT0 + output);
    glFramebufferTexture(GL_FRAMEBUFFER, attachments.back(), textures_.emplace_back(spec).name(),
                         0);
  }
  glDrawBuffers(outputs, attachments.data());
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
  if (texture().format().channels == GL_RGBA_INTEGER) {
    glClearBufferiv(GL_COLOR, 0, std::array<GLint, 4>{}.data());
  } else {
    for (int output = 0; output < std::ssize(textures_); ++output)
      glClearBufferfv(GL_COLOR, output, std::array<GLfloat, 4>{}.data());
  }
}

void Canvas::write(const Image& picture) {
  for (int y = 0; y < picture.height(); ++y) {
    textures_[0].write(picture.row(y).data(), {picture.width(), 1},
                       {0, picture.height() - 1 - y, 0});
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
  glReadPixels(corner.x, corner.y, extent.x, extent.y, texture().format().channels,
               texture().format().type, pixels);
  checkErrors("while drawing");
}

bool resize(std::optional<Canvas>& canvas, const TextureSpec& spec, int outputs) {
  if (canvas && canvas->size() == spec.size) return false;
  // Filtering reads texels with a weight of zero, which would not hide a NaN.
  canvas.emplace(spec, outputs).clear();
  return true;
}

}  // namespace cub::gl
