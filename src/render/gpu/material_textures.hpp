#pragma once

#include "render/gl/program.hpp"
#include "render/gpu/atlas.hpp"

namespace cub::gpu {

/// A level's images, and which of them each face shows. The level must outlive this.
class MaterialTextures {
 public:
  MaterialTextures(const Level& level, Look look);

  /// Follows the view's look, and shows the frames of animation that are due at its time.
  void update(const View& view);
  glm::vec4 placeOf(int material) const { return atlas_.placeOf(level_->imageOf(material, time_)); }
  void bind(const gl::Program& program) const;

 private:
  const Level* level_;
  Atlas atlas_;
  gl::Texture palette_;
  Grid<glm::vec4> places_;
  double time_ = 0;
};

}  // namespace cub::gpu
