#include "cli/options.hpp"

namespace cub {

View viewOf(const Options& options, const Level& level, glm::ivec2 defaultSize) {
  return {startingPose(level, options.pose), options.size.value_or(defaultSize), options.fov,
          options.look, options.time};
}

}  // namespace cub
