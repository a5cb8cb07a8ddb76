#pragma once

#include <memory>

#include "gl/program.hpp"

namespace cub::gpu {

/// The variants of the raycaster, each compiled when first asked for.
class Shaders {
 public:
  explicit Shaders(ShaderFolder folder = ShaderFolder()) : folder_(std::move(folder)) {}

  /// Throws Failure.
  const gl::Program& program(const Defines& defines);

 private:
  ShaderFolder folder_;
  std::map<Defines, gl::Program> programs_;
};

}  // namespace cub::gpu
