#pragma once

#include "gl/program.hpp"
#include "gpu/atlas.hpp"
#include "level/level.hpp"

namespace cub::gpu {

/// A level as the shaders read it. The level must outlive this.
class LevelTextures {
 public:
  explicit LevelTextures(const Level& level);

  /// Shows the frames of animation that are due at this time.
  void animate(double seconds);
  void bind(const gl::Program& program) const;

 private:
  const Level* level_;
  gl::Texture map_;
  Atlas atlas_;
  gl::Texture palette_;
  Grid<glm::vec4> regions_;
};

}  // namespace cub::gpu
