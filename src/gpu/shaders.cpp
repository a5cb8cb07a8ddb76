#include "gpu/shaders.hpp"

namespace cub::gpu {

const gl::Program& Shaders::program(const Defines& defines) {
  if (const auto found = programs_.find(defines); found != programs_.end()) return found->second;
  gl::Program program(flattenShader(folder_, "tile.vert", {}),
                      flattenShader(folder_, "raycast.frag", defines));
  return programs_.emplace(defines, std::move(program)).first->second;
}

}  // namespace cub::gpu
