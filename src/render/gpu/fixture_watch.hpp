#pragma once

#include "world/level/scene.hpp"

namespace cub::gpu {

/// Finds the cells whose walls, heights or flat panels differ from one scene to the next.
/// The level must outlive this.
class FixtureWatch {
 public:
  struct Change {
    glm::ivec2 cell;
    bool isReshaped;  ///< So the walls of the cells beside it differ too.
  };

  explicit FixtureWatch(const Level& level) : level_(&level) {}

  std::vector<Change> changesTo(const Scene& scene);

 private:
  struct Fixtures {
    bool isBlock;
    glm::dvec2 heights;
    std::vector<Panel> flatPanels;

    bool operator==(const Fixtures&) const = default;
  };

  Fixtures fixturesOf(const Scene::Change& change) const;

  const Level* level_;
  CellMap<Fixtures> moved_;  ///< Where they are not as the level has them.
};

}  // namespace cub::gpu
