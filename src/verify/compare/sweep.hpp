#pragma once

#include "core/base/random.hpp"
#include "render/still/still_frame.hpp"

namespace cub {

struct Trial {
  StillFrame frame;
  std::string_view kind;  ///< What makes it hard.
};

/// Seeded views of a level: first `base` itself, then each hard kind in turn.
class Sweep {
 public:
  /// With `bothViews`, some frames are from the other viewpoint than that of `base`.
  Sweep(const Level& level, StillFrame base, std::uint64_t seed, bool bothViews = true)
      : level_(level), base_(std::move(base)), random_(seed), bothViews_(bothViews) {}

  Trial next();

 private:
  glm::ivec2 openCellFrom(size_t index, bool backward) const;
  glm::ivec2 anyOpenCell();
  Pose anyPose();
  Pose besideWall(bool inCorner);
  Pose onGridLine();
  Pose atFarEnd();
  Pose nearPanels();

  const Level& level_;
  StillFrame base_;
  Random random_;
  bool bothViews_;
  int count_ = 0;
};

}  // namespace cub
