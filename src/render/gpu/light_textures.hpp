#pragma once

#include "render/acceleration/light_lists.hpp"
#include "render/gl/program.hpp"
#include "render/gl/texture.hpp"
#include "world/level/level.hpp"

namespace cub::gpu {

/// A level's lights, and for each cell the list of those that reach it. The lighting must outlive
/// this.
class LightTextures {
 public:
  LightTextures(const Level& level, const Lighting& lighting, const LightLists& lists);

  /// Moves and flickers the lights. The lists stand for all times.
  void update(double seconds);
  void bind(const gl::Program& program, double flash) const;

 private:
  struct Lists;
  static Lists listsOf(const Level& level, const Lighting& lighting,
                       std::span<const LightLists::Entry> reached);
  LightTextures(const Lighting& lighting, const Lists& lists);

  const Lighting* lighting_;
  gl::Texture map_;
  gl::Texture lists_;
  gl::Texture lights_;
  Grid<glm::vec4> sent_;
};

}  // namespace cub::gpu
