#pragma once

#include <glm/vec3.hpp>

#include <string_view>

#include "core/base/grid.hpp"
#include "render/gl/object.hpp"

namespace cub::gl {

/// How the driver stores a texel, and how we hand it one.
struct Format {
  GLint stored;
  GLenum channels;
  GLenum type;
};

constexpr Format kRgba8{GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE};
constexpr Format kR32Float{GL_R32F, GL_RED, GL_FLOAT};
constexpr Format kR32Unsigned{GL_R32UI, GL_RED_INTEGER, GL_UNSIGNED_INT};
constexpr Format kRgba16Float{GL_RGBA16F, GL_RGBA, GL_HALF_FLOAT};
constexpr Format kRgba32Float{GL_RGBA32F, GL_RGBA, GL_FLOAT};
constexpr Format kRgba32Signed{GL_RGBA32I, GL_RGBA_INTEGER, GL_INT};

struct TextureSpec {
  std::string_view what;  ///< Names it in a refusal.
  Format format;
  glm::ivec2 size;
  int layers = 0;  ///< Above 0 for an array.
  GLint filter = GL_NEAREST;
  GLenum flatTarget = GL_TEXTURE_RECTANGLE;  ///< If it is no array.
};

class Texture {
 public:
  /// Throws a Failure that names the limit if the driver cannot hold it.
  explicit Texture(const TextureSpec& spec);

  template <typename Texel>
  void write(const Grid<Texel>& texels, glm::ivec3 corner = glm::ivec3(0)) {
    write(texels.values().data(), texels.size(), corner);
  }
  void write(const void* texels, glm::ivec2 size, glm::ivec3 corner);

  void bind(int unit) const;
  GLuint name() const { return object_.name(); }
  glm::ivec2 size() const { return size_; }
  Format format() const { return format_; }

 private:
  Object<Kind::Texture> object_;
  GLenum target_;
  Format format_;
  glm::ivec2 size_;
};

}  // namespace cub::gl
