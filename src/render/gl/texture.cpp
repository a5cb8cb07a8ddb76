#include "render/gl/texture.hpp"

#include <fmt/format.h>

#include "render/gl/driver.hpp"

namespace cub::gl {

Texture::Texture(const TextureSpec& spec)
    : target_(spec.layers > 0 ? GL_TEXTURE_2D_ARRAY : spec.flatTarget),
      format_(spec.format),
      size_(spec.size) {
  checkFitsTexture(spec.what, size_);
  bind(0);
  glTexParameteri(target_, GL_TEXTURE_MIN_FILTER, spec.filter);
  glTexParameteri(target_, GL_TEXTURE_MAG_FILTER, spec.filter);
  glTexParameteri(target_, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glTexParameteri(target_, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
  glTexParameteri(target_, GL_TEXTURE_MAX_LEVEL, 0);
  if (spec.layers > 0) {
    glTexImage3D(target_, 0, format_.stored, size_.x, size_.y, spec.layers, 0, format_.channels,
                 format_.type, nullptr);
  } else {
    glTexImage2D(target_, 0, format_.stored, size_.x, size_.y, 0, format_.channels, format_.type,
                 nullptr);
  }
  checkErrors(fmt::format("while storing {}", spec.what));
}

void Texture::write(const void* texels, glm::ivec2 size, glm::ivec3 corner) {
  bind(0);
  if (target_ == GL_TEXTURE_2D_ARRAY) {
    glTexSubImage3D(target_, 0, corner.x, corner.y, corner.z, size.x, size.y, 1, format_.channels,
                    format_.type, texels);
  } else {
    glTexSubImage2D(target_, 0, corner.x, corner.y, size.x, size.y, format_.channels, format_.type,
                    texels);
  }
}

void Texture::bind(int unit) const {
  glActiveTexture(GL_TEXTURE0 + unit);
  glBindTexture(target_, name());
}

}  // namespace cub::gl
