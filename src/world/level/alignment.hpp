#pragma once

#include "world/level/level.hpp"

namespace cub {

/// Where the rows and columns of a level have gone in an edited version of it: a diff in two
/// dimensions. By default nothing has moved.
class Alignment {
 public:
  Alignment() = default;
  Alignment(const Level& before, const Level& after);

  /// None if its row or column was removed.
  std::optional<glm::ivec2> cellAfter(glm::ivec2 cell) const;
  /// A point in a removed row or column goes to the one that took its place.
  glm::dvec2 pointAfter(glm::dvec2 point) const;

  /// Where one row or column has gone.
  struct Fate {
    int index;
    bool isKept;
  };

 private:
  Fate fateOf(int axis, int line) const;

  std::array<std::vector<Fate>, 2> fates_;  ///< Of the columns, then of the rows.
};

}  // namespace cub
