#pragma once

#include "render/acceleration/light_lists.hpp"
#include "render/gl/program.hpp"
#include "render/gl/texture.hpp"

namespace cub::gpu {

/// The size of a table of so many texels.
glm::ivec2 sizeToHold(size_t texels);

/// A light's place from a corner, and its reach, as the shaders take them.
glm::vec4 placeTexelOf(const Source& light, glm::ivec2 corner = {0, 0});

/// A level's lights, and for each cell the list of those that reach it. The lighting must outlive
/// this.
class LightTextures {
 public:
  LightTextures(const Level& level, const Lighting& lighting, const LightLists& lists);

  /// Takes the lighting's lights as they are now. The lists stand for all times.
  void update(std::span<const Source> lights);
  void bind(const gl::Program& program, double flash) const;

 private:
  struct Lists;
  static Lists listsOf(const Level& level, const LightLists& reached);
  LightTextures(const Lighting& lighting, const Lists& lists);

  const Lighting* lighting_;
  gl::Texture map_;
  gl::Texture lists_;
  gl::Texture lights_;
  Grid<glm::vec4> sent_;
};

}  // namespace cub::gpu
