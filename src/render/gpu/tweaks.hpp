#pragma once

#include "render/gl/program.hpp"

namespace cub::gpu {

/// A uniform that a shader's author added, for the developer panel to set.
struct Tweak {
  enum class Type { Float, Integer, Boolean };

  Type type = Type::Float;
  int components = 1;
  glm::vec2 range{0, 1};
  glm::vec4 initial{0};  ///< As declared.
  glm::vec4 value{0};
};

using Tweaks = std::map<std::string, Tweak>;

/// The program's own uniforms. A comment like `// 0..10` after a declaration gives its range.
Tweaks findTweaks(const gl::Program& program, std::string_view source);

/// The program must be in use.
void applyTweaks(const Tweaks& tweaks, const gl::Program& program);

}  // namespace cub::gpu
