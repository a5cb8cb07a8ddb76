#pragma once

#include <glm/vec4.hpp>

#include "core/image/image.hpp"
#include "render/gl/texture.hpp"

namespace cub {

/// An image to be drawn over the game. It needs a GL context.
class Picture {
 public:
  /// The frames lie side by side.
  explicit Picture(const Image& image, int frames = 1);

  /// `anchor` is the point of the picture that lies at `place`, from 0,0 at its top left to 1,1.
  void draw(glm::vec2 place, glm::vec2 anchor, float height, glm::vec4 tint = glm::vec4(1),
            int frame = 0) const;

 private:
  gl::Texture texture_;
  int frames_;
};

/// From textures/NAME.png.
Picture builtinPicture(std::string_view name, int frames = 1);

}  // namespace cub
