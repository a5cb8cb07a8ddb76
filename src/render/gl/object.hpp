#pragma once

#include <glad/gl.h>

#include "core/base/name_owner.hpp"

namespace cub::gl {

enum class Kind {
  Texture,
  Buffer,
  VertexArray,
  Framebuffer,
  Query,
  Program,
  VertexShader,
  FragmentShader
};

GLuint createObject(Kind kind);
void deleteObject(Kind kind, GLuint name);

template <Kind kKind>
using Object = NameOwner<kKind>;

}  // namespace cub::gl
