#pragma once

#include "base/random.hpp"
#include "level/level.hpp"
#include "view/view.hpp"

namespace cub {

struct Trial {
  View view;
  std::string_view kind;  ///< What makes it hard.
};

/// Seeded views of a level: first `base` itself, then each hard kind in turn.
class Sweep {
 public:
  Sweep(const Level& level, const View& base, std::uint64_t seed)
      : level_(level), base_(base), random_(seed) {}

  Trial next();

 private:
  glm::ivec2 openCellFrom(size_t index, bool backward) const;
  glm::ivec2 anyOpenCell();
  Pose anyPose();
  Pose besideWall(bool inCorner);
  Pose onGridLine();
  Pose atFarEnd();

  const Level& level_;
  View base_;
  Random random_;
  int count_ = 0;
};

}  // namespace cub
