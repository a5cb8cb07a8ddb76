#pragma once

#include <glad/gl.h>

#include <utility>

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

/// The one owner of a GL name. It must not outlive its context.
template <Kind kKind>
class Object {
 public:
  Object() : name_(createObject(kKind)) {}
  Object(Object&& other) noexcept : name_(std::exchange(other.name_, 0)) {}
  Object& operator=(Object&& other) noexcept {
    std::swap(name_, other.name_);
    return *this;
  }
  Object(const Object&) = delete;
  Object& operator=(const Object&) = delete;
  ~Object() {
    if (name_ != 0) deleteObject(kKind, name_);
  }

  GLuint name() const { return name_; }

 private:
  GLuint name_;
};

}  // namespace cub::gl
