#include "app/options/options.hpp"

namespace cub {

StillFrame stillFrameOf(const Options& options, const Level& level, glm::ivec2 defaultSize) {
  Pose pose = startingPose(level, options.pose);
  pose.eyeHeight = options.eyeHeight.value_or(pose.eyeHeight);
  return {{pose,
           options.size.value_or(defaultSize),
           options.fov,
           options.look,
           options.time,
           {},
           {},
           options.antialias,
           0,
           options.quality.value_or(Quality::High),
           options.brightness.value_or(1)},
          options.doors,
          isSeenFromAbove(level, options.viewpoint),
          options.zoom};
}

}  // namespace cub
